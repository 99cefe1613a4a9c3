"""Distances, overlaps, rays and times of impact, with no dynamics.

Poses, motions, points and rays may be arrays of many. They broadcast as in NumPy, and each answer has their leading
shape; one case gives scalars.
"""

from ._cases import Pose, SteadyMotion
from ._continuous import SegmentHit, edge_edge_impact, segment_triangle_hit, vertex_face_impact
from ._csg import Csg
from ._deforming import DeformingMesh, DistanceBound, Feature, MeshImpact, SensorParticles
from ._impact import Impact, PredictedImpacts, Prediction, first_impact, time_of_impact
from ._octree import Crossing, Octree, Side
from ._queries import Overlap, Proximity, RayHit, SurfacePoint, cast_ray, collides, nearest_point, overlap, proximity
from ._shapes import Patch, Shape, read_medial, read_mesh, read_patches

__all__ = [
    "Crossing",
    "Csg",
    "DeformingMesh",
    "Feature",
    "Impact",
    "MeshImpact",
    "SteadyMotion",
    "Octree",
    "Overlap",
    "DistanceBound",
    "Patch",
    "Pose",
    "PredictedImpacts",
    "Prediction",
    "Proximity",
    "RayHit",
    "SegmentHit",
    "SensorParticles",
    "Shape",
    "Side",
    "SurfacePoint",
    "cast_ray",
    "collides",
    "edge_edge_impact",
    "first_impact",
    "nearest_point",
    "overlap",
    "proximity",
    "read_medial",
    "read_mesh",
    "read_patches",
    "segment_triangle_hit",
    "time_of_impact",
    "vertex_face_impact",
]
