# A starfish, in millimetres: a web of five slabs, and five arms that taper.
11 5 5
v 0 0 14 11
v 22 0 11 8
v 6.8 20.92 11 8
v -17.8 12.93 11 8
v -17.8 -12.93 11 8
v 6.8 -20.92 11 8
v 58 0 4 4
v 17.92 55.16 4 4
v -46.92 34.09 4 4
v -46.92 -34.09 4 4
v 17.92 -55.16 4 4
e 1 6
e 2 7
e 3 8
e 4 9
e 5 10
f 0 1 2
f 0 2 3
f 0 3 4
f 0 4 5
f 0 5 1
