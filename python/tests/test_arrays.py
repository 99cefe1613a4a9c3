"""The collision queries and the crash criteria, against closed forms."""

import pickle
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import jounce
from jounce import collision, criteria
from jounce.collision import Pose, Shape, SteadyMotion
from jounce.criteria import G

CORNERS = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]
FACES = [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]
STEP = 1e-4


def test_many_spheres_against_a_turned_box() -> None:
    centers = np.random.default_rng(3).uniform(-3, 3, (3, 10, 20)).T
    box, quarter_turn = Shape.box([1, 2, 3]), Pose(orientation=[0.5**0.5, 0, 0, 0.5**0.5])
    found = collision.proximity(box, quarter_turn, Shape.sphere(0.4), Pose(centers))
    beyond = np.abs(centers) - [1, 0.5, 1.5]
    exact = np.linalg.norm(beyond.clip(0), axis=-1) + beyond.max(axis=-1).clip(None, 0) - 0.4
    assert_allclose(found.distance, exact, atol=1e-9)
    assert_allclose(found.points[..., 1, :], found.points[..., 0, :] + exact[..., None] * found.normal, atol=1e-9)
    assert_array_equal(found.colliding, exact < 0)
    assert_array_equal(collision.collides(box, quarter_turn, Shape.sphere(0.4), Pose(centers)), exact < 0)
    assert collision.collides(box, Pose(), box, Pose(np.empty((0, 3)))).shape == (0,)


def test_meshes_hulls_and_compounds_have_their_volumes(tmp_path: Path) -> None:
    lines = [f"v {x} {y} {z}" for x, y, z in CORNERS] + [f"f {a + 1} {b + 1} {c + 1}" for a, b, c in FACES]
    (tmp_path / "part.obj").write_text("\n".join(lines))
    mesh = Shape.mesh(*collision.read_mesh(tmp_path / "part.obj"))
    both = pickle.loads(pickle.dumps(Shape.compound([(mesh, Pose()), (Shape.convex(CORNERS), Pose([2, 0, 0]))])))
    shared = collision.overlap(both, Pose(), Shape.box([10, 10, 10]), Pose())
    assert np.isscalar(shared.volume) and shared.volume == pytest.approx(1 / 3)
    assert_allclose(shared.point, [1.25, 0.25, 0.25])


def test_rays_hit_and_miss() -> None:
    hit = collision.cast_ray(Shape.cylinder(1, 2), Pose(), [[5, 0.6, 0], [5, 2.0, 0]], [-2, 0, 0])
    assert_allclose(hit.distance, [4.2, np.inf])
    assert_allclose(hit.normal, [[0.8, 0.6, 0], [np.nan] * 3], atol=1e-12)


def test_times_of_impact() -> None:
    falls = SteadyMotion(Pose([0, 0, 3]), velocity=[[0, 0, -2.0], [0, 0, -0.1]])
    assert_allclose(
        collision.time_of_impact(Shape.plane(), SteadyMotion(), Shape.capsule(0.5, 1), falls, 5), [1, np.inf]
    )
    swings = SteadyMotion(Pose([0, 0, 1]), angular_velocity=[0, 1, 0], center=[-1, 0, 0])
    assert collision.time_of_impact(Shape.plane(), SteadyMotion(), Shape.sphere(0.5), swings, 2) == pytest.approx(
        np.pi / 6
    )


def test_criteria_of_a_steady_pulse() -> None:
    pulse = np.tile([-30 * G, 0, 40 * G], (2001, 1))
    assert criteria.hic(pulse, STEP).value == pytest.approx(0.015 * 50**2.5)
    assert float(criteria.hic(pulse[:, 0], STEP, 0.036)) == pytest.approx(0.036 * 30**2.5)
    assert criteria.asi(pulse, STEP).value == pytest.approx(np.hypot(30 / 12, 40 / 10))
    assert criteria.bric(np.tile([0, 56.45, 0], (10, 1)), STEP).value == pytest.approx(1)
    figures = criteria.analyze(pulse, STEP, until=0.1, only=["hic15", "delta_v"])["channels"]["acceleration"]
    assert (figures["hic15"], figures["delta_v"]) == pytest.approx((0.015 * 50**2.5, 5 * G))


def test_criteria_of_half_sines() -> None:
    t = np.arange(1001) * STEP
    humps = 100 * np.abs(np.sin(np.pi * t / 0.05))
    assert criteria.clip(humps, STEP).value == pytest.approx(100 * np.cos(np.pi * 0.00075 / 0.05), rel=1e-4)
    unbroken = criteria.clip(humps, STEP, continuous=True)
    assert unbroken.value == pytest.approx(100 * np.cos(np.pi * 0.0015 / 0.05), rel=1e-4)
    assert unbroken.window[1] - unbroken.window[0] == pytest.approx(0.003)
    assert_allclose(criteria.shock_response(humps, STEP, [2000]), [100], rtol=0.01)
    assert criteria.rate(humps, humps, STEP).overall == pytest.approx(1)
    # Stopped at once from 10 m/s, the occupant must brake within 235 mm.
    assert criteria.olc(np.r_[0, -10 / STEP, np.zeros(999)], STEP).value == pytest.approx(100 / 0.47, rel=1e-3)


def test_the_filter_halves_its_design_frequency_with_no_lag() -> None:
    wave = np.sin(2 * np.pi * 2.0775 * 60 * np.arange(4000) * STEP)
    filtered = criteria.cfc_filter(np.c_[wave, np.ones(4000)], STEP, 60)
    assert_allclose(filtered[1000:3000], np.c_[wave / 2, np.ones(4000)][1000:3000], atol=1e-6)


def test_a_measured_file_is_analyzed_and_compared(tmp_path: Path) -> None:
    t, file = np.arange(1001) * STEP, tmp_path / "test.csv"
    pulse = np.outer(np.sin(np.pi * t / 0.1), [-20, 1, 2])
    np.savetxt(file, np.c_[t, pulse], delimiter=",", header="time,ax,ay,az", comments="")
    (figures,) = jounce.analyze(file, unit="g", cfc=None, only="peak_x_g")["channels"].values()
    assert figures["peak_x_g"] == pytest.approx(-20)
    (comparison,) = criteria.analyze(pulse, STEP, only="peak_g", compare=file)["comparisons"]
    assert comparison["components"]["x"]["rating"] == pytest.approx(1)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Shape.sphere(-1), "radius"),
        (lambda: Shape.box([1, 2]), r"size: its shape is \(2,\)"),
        (lambda: Shape.mesh(CORNERS, [[0, 1, 4]]), "faces: found 4"),
        (lambda: Shape.convex([[0, 0, 0], [1, 0]]), "differ in length"),
        (lambda: collision.cast_ray(Shape.plane(), Pose(), np.ones((2, 3)), np.ones((4, 3))), "do not broadcast"),
        (lambda: collision.collides(Shape.plane(), Pose(), Shape.plane(), Pose(orientation=[0, 0, 0, 0])), "length"),
        (lambda: criteria.hic([0, np.nan, 1], STEP), "acceleration: found nan"),
        (lambda: criteria.hic(np.ones((3, 100)), STEP), "its shape"),
        (lambda: criteria.hic([], STEP), "two samples"),
        (lambda: criteria.olc(np.zeros(10), STEP), "never travels"),
        (lambda: criteria.cfc_filter(np.ones(100), 0.01, 1000), "Hz"),
        (lambda: criteria.analyze(np.ones(100), STEP, cfc=0), "not a filter class"),
        (lambda: criteria.analyze(np.ones(100), STEP, limits=[{"maxx": 1}]), "'max'"),
    ],
)
def test_bad_arrays_are_named(call: Callable[[], object], message: str) -> None:
    with pytest.raises(jounce.InputError, match=message):
        call()
