"""Impacts, prediction, the octree and deforming meshes, against closed forms."""

import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import jounce
from jounce import collision
from jounce.collision import (
    DeformingMesh,
    Feature,
    Octree,
    Pose,
    Prediction,
    SensorParticles,
    Shape,
    Side,
    SteadyMotion,
)

CORNERS = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]])
TETRAHEDRON = Shape.mesh(CORNERS, [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]])
SHEET = np.array([[-4, -4, 0], [8, -4, 0], [-4, 8, 0]])
TRIANGLE = Shape.mesh(SHEET, [[0, 1, 2]])
BALL = Shape.sphere(0.5)


def test_the_first_impact_has_its_place() -> None:
    pair = Shape.compound([(BALL, Pose([0, 5, 0])), (BALL, Pose())])
    shots = SteadyMotion(Pose([[5, 0.6, 0], [5, 2.0, 0]]), velocity=[-2, 0, 0])
    found = collision.first_impact(pair, SteadyMotion(), BALL, shots, 10)
    assert_allclose(found.time, [2.1, np.inf])
    assert_allclose(found.point, [[0.4, 0.3, 0], [np.nan] * 3], atol=1e-8)
    assert_allclose(found.normal[0], [0.8, 0.6, 0], atol=1e-8)
    assert found.parts[0].tolist() == [1, 0] and found.certain.all()
    tumbles = SteadyMotion(Pose([0, 0, 3]), velocity=[0, 0, -1], angular_velocity=[5, 0, 0])
    assert not collision.first_impact(Shape.plane(), SteadyMotion(), TETRAHEDRON, tumbles, 10, max_steps=1).certain


def test_a_prediction_finds_every_pair_of_balls_in_order() -> None:
    places = 2.0 * np.indices((4, 4, 3)).reshape(3, -1).T
    velocities = np.random.default_rng(1).normal(size=places.shape)
    a, b = np.triu_indices(len(places), 1)
    gap, closing = places[b] - places[a], velocities[a] - velocities[b]
    along, speed2 = (gap * closing).sum(axis=1), (closing**2).sum(axis=1)
    square = along**2 - speed2 * ((gap**2).sum(axis=1) - 1)
    times = np.where((square > 0) & (along > 0), (along - np.sqrt(abs(square))) / speed2, np.inf)
    order = times.argsort()[: (times < 2).sum()]
    listed = [SteadyMotion(Pose(place), velocity) for place, velocity in zip(places, velocities, strict=True)]
    predictions = [
        Prediction([BALL] * len(places), SteadyMotion(Pose(places), velocities), 2),
        Prediction([BALL] * len(places), listed, 2, threads=1),
    ]
    for prediction in predictions:
        found = prediction.result()
        assert len(order) > 10 and prediction.done() and not prediction.cancel()
        assert_array_equal(found.shapes, np.c_[a, b][order])
        assert_allclose(prediction.result().time, times[order])
    assert Prediction([], [], 1).result().shapes.shape == (0, 2)


def test_a_long_prediction_times_out_and_is_cancelled() -> None:
    # Like an egg beater's, the blades pass through each other's circles for a billion radians, and never touch.
    places = Pose([[0.0, 0, 0], [1.5, 0, 0]])
    blades = [Shape.box([2, 0.1, 0.1]), Shape.box([0.1, 2, 0.1])]
    whirls = SteadyMotion(places, angular_velocity=[[0, 0, 1000], [0, 0, -1000]])
    prediction = Prediction(blades, whirls, 1e6, threads=1, max_steps=2**31 - 1)
    with pytest.raises(TimeoutError):
        prediction.result(timeout=0.02)
    assert not prediction.done() and prediction.cancel() and prediction.cancelled() and prediction.done()
    with pytest.raises(jounce.RunError, match="cancelled"):
        prediction.result()


def test_the_octree_follows_points_about_a_tetrahedron() -> None:
    octree = pickle.loads(pickle.dumps(Octree(TETRAHEDRON)))
    points = np.random.default_rng(2).uniform(-0.2, 0.8, (10, 50, 3))
    inside = (points.min(axis=-1) > 0) & (points.sum(axis=-1) < 1)
    assert_array_equal(octree.side_of(points), np.where(inside, Side.INSIDE, Side.OUTSIDE))
    x, y, _ = np.moveaxis(points, -1, 0)
    hits = (x > 0) & (y > 0) & (x + y < 1)
    found = octree.first_crossing(points * [1, 1, 0] + [0, 0, 2], points * [1, 1, 0] - [0, 0, 1])
    assert_allclose(found.distance, np.where(hits, 1 + x + y, np.inf))
    assert_array_equal(found.triangle, np.where(hits, 3, -1))
    assert_allclose(found.normal[hits], 3**-0.5)
    assert octree.side_of(found.point[hits][0]) == Side.SURFACE


def test_vertices_edges_and_segments() -> None:
    start = np.r_[[[1, 1, 1]], SHEET]
    ends = [np.r_[[[1, 1, z]], SHEET] for z in (-3, 0, 1e-300)]
    assert_allclose(collision.vertex_face_impact(start, ends), [0.25, 1, np.inf], atol=1e-12)
    crossed = np.array([[-1, 0, 0], [1, 0, 0], [0, -1, 1], [0, 1, 1]])
    assert collision.edge_edge_impact(crossed, crossed * [1, 1, -1]) == pytest.approx(0.5)
    hit = collision.segment_triangle_hit([-1, 2, 1], [[-1, 2, -4], [-1, 2, 4]], SHEET)
    assert_allclose(hit.fraction, [0.2, np.inf])
    assert_allclose(hit.point[0], [-1, 2, 0], atol=1e-12)
    assert_allclose(hit.weights, [[0.25, 0.25, 0.5], [np.nan] * 3])


def test_a_growing_spike_meets_a_sheet() -> None:
    spike, sheet = DeformingMesh(TETRAHEDRON), DeformingMesh(TRIANGLE, Pose([0, 0, 3]))
    spike.move_to(CORNERS * [1, 1, 2])
    assert spike.first_impact(sheet) is None
    spike.move_to(CORNERS * [1, 1, 6])
    impact = spike.first_impact(sheet)
    assert impact and impact.fraction == pytest.approx(0.25) and spike.first_self_impact() is None
    assert_allclose(impact.point, [0, 0, 3], atol=1e-9)
    assert impact.features[0].vertices == (3,) and impact.features[1] == Feature((0, 1, 2), 0)


def test_a_mesh_meets_itself_where_it_was_not_welded() -> None:
    rest = np.r_[SHEET, [SHEET[0], [0, 0, 1], [1, 0, 1]]]
    lifted = np.r_[SHEET, [[0, 1, 1], [0, 0, 2], [1, 0, 2]]]
    mesh = DeformingMesh(Shape.mesh(rest, [[0, 1, 2], [3, 4, 5]], weld=False))
    mesh.move(lifted, np.r_[SHEET, lifted[3:] - [0, 0, 2]])
    impact = mesh.first_self_impact()
    assert impact and impact.fraction == pytest.approx(0.5)
    assert sorted(feature.vertices for feature in impact.features) == [(0, 1, 2), (3,)]


def test_threads_see_whole_frames() -> None:
    spike, sheet = DeformingMesh(TETRAHEDRON), DeformingMesh(TRIANGLE, Pose([0, 0, 3]))

    def move_and_ask(height: int) -> float:
        spike.move(CORNERS * [1, 1, 3 - height / 4], CORNERS * [1, 1, 3 + height / 4])
        impact = sheet.first_impact(spike)
        return impact.fraction if impact else np.inf

    with ThreadPoolExecutor(4) as pool:
        assert_allclose(list(pool.map(move_and_ask, [1, 2, 4, 8] * 100)), 0.5)


def test_particles_follow_a_growing_spike() -> None:
    particles = SensorParticles(TETRAHEDRON, TRIANGLE, count=4, seed=2**63)
    for height in np.linspace(1, 2.5, 5):
        found = particles.update(CORNERS * [1, 1, height], Pose([1, 0, 0]), SHEET, Pose([0, 0, 3]))
        assert found.distance == pytest.approx(3 - height)
        assert_allclose(found.points, [[1, 0, height], [1, 0, 3]], atol=1e-12)
        assert [sorted(feature.vertices) for feature in found.features] == [[3], [0, 1, 2]]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: collision.first_impact(BALL, SteadyMotion(), BALL, SteadyMotion(), 1, max_steps=2**40), "max_steps"),
        (lambda: Prediction([BALL] * 3, SteadyMotion(Pose(CORNERS)), 1), "each of 3 shapes"),
        (lambda: Prediction([BALL] * 3, [SteadyMotion()], 1), "motions: found 1"),
        (lambda: Prediction([BALL], [SteadyMotion(velocity=[np.nan, 0, 0])], 1), "motions.0.velocity: found nan"),
        (lambda: Prediction([BALL], SteadyMotion(), -1), "look_ahead"),
        (lambda: Prediction([BALL], SteadyMotion(Pose(orientation=[2, 0, 0, 0])), 1).result(), "shapes.0"),
        (lambda: Octree(BALL), "mesh"),
        (lambda: Octree(TRIANGLE).first_crossing(CORNERS, SHEET), "do not broadcast"),
        (lambda: Octree(TRIANGLE).side_of([0, np.nan, 0]), "point: found nan"),
        (lambda: collision.edge_edge_impact(CORNERS, SHEET), r"end: its shape is \(3, 3\)"),
        (lambda: collision.vertex_face_impact(CORNERS + np.nan, CORNERS), "start: found nan"),
        (lambda: DeformingMesh(BALL), "not a mesh"),
        (lambda: DeformingMesh(TRIANGLE).move_to(CORNERS), "found 4 vertices"),
        (lambda: SensorParticles(TRIANGLE, TRIANGLE, count=-1), "count: found -1"),
        (lambda: SensorParticles(TRIANGLE, TRIANGLE).update(SHEET, Pose(), CORNERS, Pose()), "found 4 vertices"),
    ],
)
def test_bad_motions_are_named(call: Callable[[], object], message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        call()
