"""Medial meshes, CSG and patches, against closed forms."""

import pickle
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import jounce
from jounce import collision
from jounce.collision import Csg, Patch, Pose, Shape, SteadyMotion, cast_ray, nearest_point

POINTS = np.random.default_rng(7).uniform(-2, 2, (200, 3))
SQUARE = [[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 0]]]


def test_nearest_points_of_a_compound() -> None:
    balls = Shape.compound([(Shape.sphere(1), Pose([x, 0, 0])) for x in (-1.5, 1.5)])
    found = nearest_point(balls, Pose([0, 0, 5]), POINTS + [0, 0, 5])
    offset = POINTS - np.sign(POINTS) * [1.5, 0, 0]
    reach = np.linalg.norm(offset, axis=1)
    assert_allclose(found.distance, reach - 1, atol=1e-12)
    assert_allclose(found.normal, offset / reach[:, None], atol=1e-12)
    assert_allclose(found.point + found.distance[:, None] * found.normal, POINTS + [0, 0, 5], atol=1e-12)
    assert_array_equal(found.part, POINTS[:, 0] > 0)
    one = nearest_point(balls, Pose(), [1.5, 0, 0.25])
    assert np.isscalar(one.distance) and np.isscalar(one.part) and one.distance == pytest.approx(-0.75)


def test_a_medial_file_makes_a_rounded_triangle_with_a_handle(tmp_path: Path) -> None:
    file = tmp_path / "paddle.ma"
    file.write_text("4 1 1\nv 0 0 0 0.5\nv 2 0 0 0.5\nv 0 2 0 0.5\nv -3 0 0 0.25\ne 0 3\nf 0 1 2\n")
    spheres, cones, slabs = collision.read_medial(file)
    assert (spheres[3].tolist(), cones.tolist(), slabs.tolist()) == ([-3, 0, 0, 0.25], [[0, 3]], [[0, 1, 2]])
    paddle = pickle.loads(pickle.dumps(Shape.medial(spheres, cones, slabs, tolerance=0.02)))
    found = nearest_point(paddle, Pose(), [[0.5, 0.5, 2], [0.5, 0.5, 0.1], [-4.0, 0, 0], [-2.0, 0, 1]])
    assert_allclose(found.distance, [1.5, -0.4, 0.75, (1 - 1 / 144) ** 0.5 - 1 / 3], atol=1e-9)
    falls = SteadyMotion(Pose([0, 0, 2.5]), velocity=[0, 0, -1])
    assert collision.time_of_impact(Shape.plane(), SteadyMotion(), paddle, falls, 5) == pytest.approx(2)


@pytest.mark.parametrize(
    "solid, point, distance",
    [
        (Csg.torus(1, 0.25), [0, 0, 0.75], 1),
        (Csg.cone(1, 0, 2), [0, 0, 3], 2),
        (Csg.capsule(0.5, 2), [0, 0, 3], 1.5),
        (Csg.box([2, 2, 1]) - Csg.cylinder(0.5, 2), [0.1, 0, 0], 0.4),
        (Csg.sphere(1) & Csg.half_space(), [0, 0.5, 2], 2),
        (Csg.sphere(1) | Csg.sphere(1).placed(Pose([1.2, 0, 0])), [0.6, 0, 0], -0.8),
        (Csg.cylinder(0.5, 4).placed(Pose([1, 0, 0], [0.5**0.5, 0, 0.5**0.5, 0])), [4, 0, 0], 1),
    ],
)
def test_csg_distances(solid: Csg, point: list[float], distance: float) -> None:
    shape = Shape.csg(pickle.loads(pickle.dumps(solid)), tolerance=0.02)
    assert nearest_point(shape, Pose(), point).distance == pytest.approx(distance, abs=1e-9)


def test_csg_differences_keep_their_order() -> None:
    a, b, c = (Csg.box([width, width, width]) for width in (6, 4, 2))
    for solid, first_wall in [(a - b - c, 2), (a - (b - c), 1), (Csg.difference_of([a, c, b]), 2)]:
        assert cast_ray(Shape.csg(solid), Pose(), [0, 0, 0], [1, 0, 0]).distance == pytest.approx(first_wall)


def test_a_solid_that_a_loop_built_pickles() -> None:
    row = Csg.sphere(1)
    for x in range(500):
        row |= Csg.sphere(1).placed(Pose([x, 0, 0]))
    assert pickle.dumps(pickle.loads(pickle.dumps(row))).count(b"union_of") == 1


def test_a_nurbs_sphere_is_round() -> None:
    circle = np.array([[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0]])
    meridian = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1)]
    weights = np.resize([1, 0.5**0.5], 9)
    ball = Patch(
        [[[radius * x, radius * y, z] for x, y in circle] for radius, z in meridian],
        np.outer(weights[:5], weights),
        knots=([0, 0, 0, 1, 1, 2, 2, 2], [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]),
    )
    shape = pickle.loads(pickle.dumps(Shape.patches([ball], tolerance=0.02)))
    assert_allclose(nearest_point(shape, Pose(), POINTS).distance, np.linalg.norm(POINTS, axis=1) - 1, atol=1e-9)


def test_a_patch_file_makes_a_parabolic_trough(tmp_path: Path) -> None:
    net = [[[x, y, z] for x, z in [(-1, 1), (0, -1), (1, 1)]] for y in (-1, 1)]
    file = tmp_path / "trough.bpt"
    file.write_text("1\n1 2\n" + "".join(f"{x} {y} {z}\n" for row in net for x, y, z in row))
    nets = collision.read_patches(file)
    assert_array_equal(nets, [net])
    above = POINTS * [0.45, 0.45, 0] + [0, 0, 3]
    assert_allclose(cast_ray(Shape.patches(nets), Pose(), above, [0, 0, -1]).point[:, 2], above[:, 0] ** 2, atol=1e-9)
    folded = Shape.patches([Patch(net, degrees=(1, 1))])
    assert_allclose(cast_ray(folded, Pose(), above, [0, 0, -1]).point[:, 2], 2 * abs(above[:, 0]) - 1, atol=1e-9)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: nearest_point(Shape.plane(), Pose(), [[0, 0, np.nan]]), "point: found nan"),
        (lambda: Shape.medial([[0, 0, 0]]), r"spheres: its shape is \(1, 3\)"),
        (lambda: Shape.medial([[0, 0, 0, -1]]), "radius"),
        (lambda: Shape.medial([[0, 0, 0, 1]], cones=[[0, -1]]), "cones: found -1"),
        (lambda: Shape.medial([[0, 0, 0, 1]], tolerance=np.nan), "tolerance"),
        (lambda: Shape.csg(Csg.sphere(1), tolerance=-1), "tolerance"),
        (lambda: Shape.csg(Csg.half_space()), "bound"),
        (lambda: Csg.torus(1, np.nan), "tube_radius"),
        (lambda: Csg.union_of([]), "empty"),
        (lambda: Csg.sphere(1).placed(Pose(POINTS)), "array of poses"),
        (lambda: Shape.patches(SQUARE), r"patches.0.points: its shape is \(2, 3\)"),
        (lambda: Shape.patches([np.empty((2, 0, 3))]), "points"),
        (lambda: Shape.patches([SQUARE], tolerance=np.nan), "tolerance"),
        (lambda: Shape.patches([Patch(SQUARE, [1, 1, 1, 1])]), "patches.0.weights: its shape"),
        (lambda: Shape.patches([Patch(SQUARE, knots=(0, 1))]), "patches.0.knots: give two lists"),
        (lambda: Shape.patches([Patch(SQUARE, knots=([1, 1, 0, 0], None))]), "knots"),
        (lambda: Shape.patches([Patch(SQUARE, degrees=(1, 2**40))]), "patches.0.degrees"),
        (lambda: collision.read_medial("absent.ma"), "absent.ma"),
        (lambda: collision.read_patches("absent.bpt"), "absent.bpt"),
    ],
)
def test_bad_shapes_are_named(call: Callable[[], object], message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        call()
