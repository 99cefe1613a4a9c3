"""Written against version 1.0. It stands for users' code: never edit it to suit a later version.

It shares no helper with the other tests, and passes each argument by its name at least once.
"""

import csv
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from numpy.typing import ArrayLike, NDArray

import jounce
from jounce import collision, criteria, sweeps
from jounce.collision import Csg, Pose, Shape, SteadyMotion

STEP = 1e-4
GRAVITY = 9.81
UP = np.array([0.0, 0.0, 1.0])
TIP = np.array([[0.0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]])
TIP_FACES = [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]
SHEET = np.array([[-5.0, -5, 0], [5, -5, 0], [0, 5, 0]])

# A later version may have more doubts.
pytestmark = pytest.mark.filterwarnings("ignore::jounce.JounceWarning")


def near(found: ArrayLike | None, exact: ArrayLike, tolerance: float = 1e-6) -> bool:
    return np.size(np.asarray(found)) > 0 and np.allclose(np.asarray(found), exact, rtol=0, atol=tolerance)


def ball(**more: Any) -> dict[str, Any]:
    """1 kg and 0.004 kg m^2, alone."""
    body = {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1}
    return {"duration": 0.1, "integrator": {"max_dt": 0.01}, "bodies": [body], **more}


def box_at_rest() -> dict[str, Any]:
    """1 kg, critically damped on 1e4 N/m."""
    return {
        "duration": 0.5,
        "output": {"contacts": True, "sensor_rate": 10000},
        "contact": {"stiffness": 1e4, "damping": 200},
        "bodies": [
            {"name": "ground", "shape": {"type": "plane"}, "fixed": True},
            {"name": "box", "shape": {"type": "box", "size": [0.2, 0.2, 0.2]}, "mass": 1, "position": [0, 0, 0.1]},
        ],
        "sensors": [{"name": "lid", "type": "accelerometer", "body": "box"}],
    }


def half_sine(height: float) -> NDArray[np.float64]:
    """From 20 to 40 ms, in a record of 60 ms."""
    return np.array([height * math.sin(math.pi * min(max(i / 200 - 1, 0), 1)) for i in range(601)])


def height(shape: Shape) -> float:
    """Of a shape that is highest on the z axis."""
    return 10 - float(collision.nearest_point(shape, Pose(), 10 * UP).distance)


def written(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def test_a_flight_is_run_extended_and_loaded(tmp_path: Path) -> None:
    output, times = tmp_path / "flight.h5", list[float]()
    jounce.run(ball(), output)
    jounce.run(
        scenario=ball(),
        output=output,
        overrides={"duration": 0.2},
        threads=1,
        relative_to=tmp_path,
        resume=True,
        progress=times.append,
    )
    assert all(0 <= time < 0.21 for time in times)
    run: jounce.Trajectory = jounce.load(path=output)
    assert run.complete and run.failure is None and run.path == output and run.scenario["duration"] == 0.2
    assert run.names == ["ball"] and run.index(body="ball") == 0 and run.fixed.tolist() == [False]
    assert near(run.mass, 1) and near(run.center_of_mass, 0) and near(run.inertia, 0.004 * np.eye(3))
    assert near(run.time, np.arange(21) / 100) and near(run.position[:, 0, 2], -GRAVITY * run.time**2 / 2)
    assert near(run.velocity[:, 0, 2], -GRAVITY * run.time) and near(run.orientation, [1, 0, 0, 0])
    assert near(run.angular_velocity, 0) and near(run.contact_force, 0) and run.contacts is None
    energy: jounce.Energy[NDArray[np.float64]] = run.energy
    assert near(energy.kinetic, (GRAVITY * run.time) ** 2 / 2) and near(energy.potential, -energy.kinetic)
    assert near([energy.elastic, energy.dissipated, energy.work, energy.plastic, energy.total], 0)
    assert near(jounce.load(run.save(output=tmp_path / "copy.h5")).position, run.position)


def test_a_box_rests_with_its_weight(tmp_path: Path) -> None:
    run, depth = jounce.run(box_at_rest()), GRAVITY / 1e4
    pairs: jounce.Pairs = run.pairs
    assert pairs.frame[-1] == 50 and pairs.bodies[-1].tolist() == [0, 1] and near(pairs.force[-1], GRAVITY * UP, 0.01)
    assert near(pairs.point[-1], 0, 0.002) and near(pairs.torque[-1], 0, 0.01)
    contacts: jounce.Contacts | None = run.contacts
    assert contacts is not None
    last = contacts.frame == 50
    assert near(contacts.bodies[last], [0, 1]) and not contacts.slipping[last].any()
    assert near(contacts.depth[last], depth, 1e-5) and near(contacts.position[last, 2], -depth / 2, 1e-5)
    assert near(contacts.normal_force[last] @ contacts.normal[last], GRAVITY * UP, 0.01)
    assert near(contacts.friction_force[last], 0, 0.01)

    # The force overshoots by exp(-2) at 2 / omega.
    peak = GRAVITY * (1 + math.exp(-2))
    lid: jounce.SensorRecord = run.sensors["lid"]
    assert lid.rate == 10000 and lid.components == ("x", "y", "z") and lid.units == ("m/s2",) * 3
    assert near(lid.time[-1], 0.5) and near(lid.value[-1], GRAVITY * UP, 0.01)
    assert near(lid.peak, [0, 0, peak, peak], 0.5) and lid.peak_time is not None and near(lid.peak_time[2], 0.02, 0.01)
    assert near(lid.orientation, [1, 0, 0, 0]) and near(lid.position, 0.1 * UP, 0.002) and near(lid.velocity, 0, 0.05)
    summary: jounce.Summary | None = run.summary
    assert (
        summary is not None
        and summary.steps * summary.shortest_step <= 0.51
        and summary.steps * summary.longest_step >= 0.49
    )
    assert near(summary.deepest_overlap, depth, 1e-4) and near(summary.peak_force, peak, 0.5)
    assert summary.ledger_error < 0.05 and summary.break_time == ()

    assert near(run.analyze(only="peak_g")["channels"]["lid"]["peak_g"], peak / criteria.G, 0.05)
    assert "lid" in run.report(output=tmp_path / "box.html", cfc=60).read_text(encoding="utf-8")


def test_examples_errors_and_warnings() -> None:
    assert int(jounce.__version__.split(".")[0]) >= 1
    assert "box_stack" in jounce.examples() and jounce.Simulation(jounce.example(name="box_stack")).time == 0
    assert issubclass(jounce.InputError, ValueError) and issubclass(jounce.InputError, jounce.Error)
    assert issubclass(jounce.RunError, RuntimeError) and issubclass(jounce.RunError, jounce.Error)
    with pytest.raises(jounce.InputError):
        jounce.run(ball(duration=-1))
    sunk = {"bodies.box.position.2": 0.05, "duration": 0.01}
    with pytest.warns(jounce.JounceWarning):
        assert jounce.Simulation(box_at_rest(), overrides=sunk).warnings
        assert jounce.run(box_at_rest(), overrides=sunk).warnings

    def give_up(now: jounce.ForceContext) -> None:
        now.add_force("ball", UP * (1e308 if now.time > 0.05 else 0))

    simulation = jounce.Simulation(ball())
    simulation.add_force(give_up)
    with pytest.raises(jounce.RunError) as caught:
        simulation.record()
    stopped = caught.value.trajectory
    assert stopped is not None and not stopped.complete and stopped.failure


def test_a_simulation_is_pushed_and_taken_back(tmp_path: Path) -> None:
    simulation = jounce.Simulation(scenario=ball(), overrides={"gravity": [0, 0, 0]}, threads=1, relative_to=tmp_path)
    assert simulation.names == ["ball"] and simulation.index(body="ball") == 0 and near(simulation.mass, 1)
    start: jounce.State = simulation.state
    simulation.push(body="ball", force=[2, 0, 0], point=[0, 0, 0], torque=[0.004, 0, 0])
    simulation.step(until=1e-9)
    simulation.step()
    simulation.advance_to(time=0.5)
    simulation.push(0)
    simulation.advance(seconds=0.5)
    assert simulation.time == 1 and near(simulation.energy.work, 0.5005, 1e-4) and simulation.summary.steps >= 3
    turned = [math.cos(0.1875), math.sin(0.1875), 0, 0]
    state: jounce.BodyState = simulation.body(body="ball")
    assert near([state.position, simulation.position[0]], [0.75, 0, 0], 1e-4)
    assert near([state.orientation, simulation.orientation[0]], turned, 1e-4)
    assert near([state.velocity, simulation.velocity[0]], [1, 0, 0], 1e-4)
    assert near([state.angular_velocity, simulation.angular_velocity[0]], [0.5, 0, 0], 1e-4)

    def ramp(now: jounce.ForceContext) -> None:
        now.add_force(body="ball", force=200 * now.time * UP, point=now.body(body="ball").position)
        now.add_torque(body=0, torque=0.04 * UP)

    simulation.state = start
    assert simulation.time == start.time == 0
    simulation.add_force(force=ramp)
    run = simulation.record(output=tmp_path / "ramp.h5", resume=False, progress=lambda time: None)
    assert near(run.velocity[-1], UP, 1e-4) and near(run.angular_velocity[-1], UP, 1e-4)


def test_a_simulation_is_read_at_rest() -> None:
    simulation, weight = jounce.Simulation(box_at_rest()), GRAVITY * UP
    simulation.advance(0.5)
    assert near(simulation.contact_force, [-weight, weight], 0.01) and near(simulation.pairs.force, weight, 0.01)
    assert near(simulation.contacts.normal_force.sum(), GRAVITY, 0.01)
    assert near(simulation.sensor(name="lid").value[-1], weight, 0.01)


def test_criteria_one_by_one() -> None:
    assert criteria.G == 9.80665
    time, pulse = np.arange(3001) * STEP, half_sine(100)
    filtered = criteria.cfc_filter(values=np.cos(2 * np.pi * 100 * time), step=STEP, cfc=60)
    assert near(filtered[500], 1 / (1 + (100 / (2.0775 * 60)) ** 4), 0.01)
    braking = np.tile([-12 * criteria.G, 0, 0], (1001, 1))
    hic: criteria.Reading = criteria.hic(acceleration=braking, step=STEP, longest=0.036)
    assert near(hic.value, 0.036 * 12**2.5, 0.1) and near(hic.window[1] - hic.window[0], 0.036, 2 * STEP)
    assert near(float(criteria.hic(braking, STEP)), 0.015 * 12**2.5, 0.1)
    assert near(criteria.clip(acceleration=pulse, step=STEP, duration=0.01, continuous=True).value, 100 / 2**0.5, 0.1)
    assert near(criteria.asi(acceleration=braking, step=STEP, edition=1998).value, 1, 0.01)
    assert near(criteria.asi(braking, STEP, 2010).value, 1, 0.01)
    assert near(criteria.bric(angular_velocity=np.outer(half_sine(42.87), UP), step=STEP).value, 1, 1e-3)
    # A stiff oscillator follows its base.
    assert near(criteria.shock_response(acceleration=pulse, step=STEP, hertz=[1000], q=5), 100, 3)
    # The occupant is 65 mm ahead at t1, and has lost the 20 m/s in a further 235 mm.
    t1 = math.sqrt(0.065 / 100)
    t2 = 2 * (0.3 + 1) / 20 - t1
    assert near(criteria.olc(forward=np.where(time < 0.1, -200, 0), step=STEP).value, 20 / (t2 - t1), 2)
    same: criteria.Rating = criteria.rate(simulated=pulse, measured=pulse, step=STEP)
    assert near([same.overall, same.corridor, same.phase, same.magnitude, same.slope], 1, 0.01)
    assert near(same.lag, 0) and same.grade == "excellent"


def test_whole_analyses(tmp_path: Path) -> None:
    answer = criteria.analyze(
        acceleration=half_sine(-50 * criteria.G),
        step=STEP,
        start=-0.01,
        cfc=None,
        refilter=False,
        contact=0,
        until=0.04,
        speed=5,
        zero=(-0.01, 0),
        yaw_rate="none",
        flail=(0.6, 0.3),
        srs_q=5,
    )
    figures = answer["channels"]["acceleration"]
    assert near(figures["delta_v"], 2 * criteria.G / math.pi, 0.01) and near(figures["peak_x_g"], -50, 0.01)
    assert figures["impact_speed"] == 5 and figures["srs"]["q"] == 5

    def table(name: str, start: float, peak: float) -> Path:
        rows = (f"{start + i * STEP:.4f},{value},0,0\n" for i, value in enumerate(half_sine(peak)))
        return written(tmp_path / f"{name}.csv", "time,ax,ay,az\n" + "".join(rows))

    limit = {"sensor": "head", "criterion": "peak_g", "min": 40, "max": 60, "cfc": 600}
    answer = jounce.analyze(
        path=table("head", 0, 50),
        unit="g",
        channel="head",
        only=["peak_g"],
        limits=[limit],
        compare=table("test", 0.01, -50),
        compare_unit="g",
        against="test",
        shift=0.01,
        flip="x",
    )
    assert near(answer["channels"]["head"]["peak_g"], 50, 0.1) and answer["verdict"] == "pass"
    assert answer["comparisons"][0]["components"]["x"]["rating"] > 0.98


def test_shapes(tmp_path: Path) -> None:
    assert near([height(Shape.plane()), height(Shape.sphere(radius=1)), height(Shape.box(size=[1, 1, 4]))], [0, 1, 2])
    assert near([height(Shape.capsule(radius=1, length=4)), height(Shape.cylinder(radius=1, length=4))], [3, 2])
    assert near([height(Shape.convex(points=TIP)), height(Shape.mesh(vertices=TIP, faces=TIP_FACES, weld=False))], 1)
    obj = written(tmp_path / "sheet.obj", "v -1 -1 2\nv 1 -1 2\nv 0 1 2\nf 1 2 3\n")
    assert near(height(Shape.mesh(*collision.read_mesh(path=obj))), 2)
    snowman = Shape.compound(parts=[(Shape.sphere(2), Pose()), (Shape.sphere(1), Pose(3 * UP))])
    top: collision.SurfacePoint = collision.nearest_point(shape=snowman, pose=Pose(), point=3.75 * UP)
    assert near(top.distance, -0.25) and near(top.point, 4 * UP) and near(top.normal, UP) and top.part == 1


def test_curved_shapes(tmp_path: Path) -> None:
    cube, sphere = Csg.box(size=[2, 2, 2]), Csg.sphere(radius=1)
    lid = Csg.box([4, 4, 2]).placed(pose=Pose(1.5 * UP))
    for solid, top in [
        (Csg.cylinder(radius=1, length=4), 2),
        (Csg.capsule(radius=1, length=2), 2),
        (Csg.cone(radius=1, top_radius=0.5, length=2), 1),
        (Csg.torus(radius=2, tube_radius=1), 11 - math.sqrt(104)),
        (Csg.union_of(parts=[cube, lid]), 2.5),
        (Csg.intersection_of(parts=[sphere, Csg.half_space()]), 0),
        (Csg.difference_of(parts=[cube, lid]), 0.5),
        (((cube | lid) & Csg.box([1, 1, 4])) - lid, 0.5),
    ]:
        assert near(height(Shape.csg(solid=solid, tolerance=0.05)), top)

    plate = written(tmp_path / "plate.ma", "3 1 1\nv -1 -1 0 0.5\nv 1 -1 0 0.5\nv 0 1 0 0.5\ne 0 1\nf 0 1 2\n")
    spheres, cones, slabs = collision.read_medial(path=plate)
    assert near(height(Shape.medial(spheres=spheres, cones=cones, slabs=slabs, tolerance=0.05)), 0.5)

    # A quarter of a pipe of radius 1.
    w = math.sqrt(0.5)
    net = [[[-w, y, w], [0, y, 2 * w], [w, y, w]] for y in (-1.0, 1.0)]
    pipe = collision.Patch(
        points=np.array(net), weights=[[1, w, 1]] * 2, knots=([0, 0, 1, 1], [0, 0, 0, 1, 1, 1]), degrees=(1, 2)
    )
    assert near(height(Shape.patches(patches=[pipe], tolerance=0.05)), 1)
    flat = written(tmp_path / "flat.bpt", "1\n1 1\n-1 -1 2\n1 -1 2\n-1 1 2\n1 1 2\n")
    assert near(height(Shape.patches(collision.read_patches(path=flat))), 2)


def test_queries() -> None:
    tip, cube = Shape.mesh(TIP, TIP_FACES), Shape.box([2, 2, 2])
    poses = Pose(position=[1.5 * UP, 4 * UP], orientation=[1, 0, 0, 0])
    assert collision.collides(a=cube, pose_a=Pose(), b=cube, pose_b=poses).tolist() == [True, False]
    gap: collision.Proximity = collision.proximity(a=tip, pose_a=Pose(), b=cube, pose_b=Pose(4 * UP))
    assert not gap.colliding and not gap.contained and near(gap.distance, 2)
    assert near(gap.points, [UP, 3 * UP]) and near(gap.normal, UP)
    shared: collision.Overlap = collision.overlap(a=cube, pose_a=Pose(), b=cube, pose_b=poses)
    assert near(shared.volume, [2, 0]) and near(shared.area, [4, 0]) and near(shared.point[0], 0.75 * UP)
    hit: collision.RayHit = collision.cast_ray(
        shape=cube, pose=Pose(), origin=[3 * UP, 9 * UP], direction=-UP, length=5
    )
    assert near(hit.distance, [2, math.inf]) and near(hit.point[0], UP) and near(hit.normal[0], UP)

    octree = collision.Octree(mesh=tip)
    sides = [collision.Side.OUTSIDE, collision.Side.SURFACE, collision.Side.INSIDE]
    assert octree.side_of(point=[[0.1, 0.1, z] for z in (-0.1, 0, 0.1)]).tolist() == sides
    crossing: collision.Crossing = octree.first_crossing(start=[0.1, 0.1, -1], end=[0.1, 0.1, 1])
    assert near(crossing.distance, 1) and near(crossing.point, [0.1, 0.1, 0]) and near(crossing.normal, -UP)
    assert crossing.triangle == 0


def test_impacts() -> None:
    sphere, still = Shape.sphere(1), SteadyMotion()
    falling = SteadyMotion(start=Pose(6 * UP), velocity=-2 * UP, angular_velocity=UP, center=[0, 0, 0])
    assert collision.time_of_impact(a=sphere, motion_a=still, b=sphere, motion_b=falling, duration=1) == math.inf
    impact: collision.Impact = collision.first_impact(
        a=sphere, motion_a=still, b=sphere, motion_b=falling, duration=3, max_steps=1000
    )
    assert near(impact.time, 2) and near([impact.point, impact.normal], UP) and near(impact.parts, 0) and impact.certain

    motions = [still, SteadyMotion(Pose(6 * UP), -2 * UP)]
    prediction = collision.Prediction(shapes=[sphere] * 2, motions=motions, look_ahead=3, threads=1, max_steps=1000)
    soon: collision.PredictedImpacts = prediction.result(timeout=600)
    assert soon.shapes.tolist() == [[0, 1]] and near(soon.time, 2)
    assert prediction.done() and not prediction.cancel() and not prediction.cancelled()


def test_deforming_meshes() -> None:
    assert near(collision.vertex_face_impact(start=[UP, *SHEET], end=[-3 * UP, *SHEET]), 0.25)
    edges, drop = np.array([[-1, 0, 1], [1, 0, 1], [0, -1, 0], [0, 1, 0]]), np.outer([2, 2, 0, 0], UP)
    assert near(collision.edge_edge_impact(start=edges, end=edges - drop), 0.5)
    hit: collision.SegmentHit = collision.segment_triangle_hit(start=UP, end=-3 * UP, triangle=SHEET)
    assert near(hit.fraction, 0.25) and near(hit.point, 0) and near(hit.weights, [0.25, 0.25, 0.5])

    tip, roof = Shape.mesh(TIP, TIP_FACES), Shape.mesh(SHEET, [[0, 1, 2]])
    growing = collision.DeformingMesh(tip)
    growing.move_to(end=TIP * [1, 1, 5])
    touch: collision.MeshImpact | None = growing.first_impact(
        other=collision.DeformingMesh(mesh=roof, pose=Pose(2 * UP))
    )
    assert touch is not None and near(touch.fraction, 0.25) and near(touch.point, 2 * UP)
    apex: collision.Feature = touch.features[0]
    assert apex.vertices == (3,) and touch.features[1].triangle == 0
    leaning = np.vstack([TIP[:3], [0.1, 0.1, 1]])
    growing.move(start=leaning, end=leaning * [1, 1, -1])
    flattened = growing.first_self_impact()
    assert flattened is not None and near(flattened.fraction, 0.5)

    particles = collision.SensorParticles(a=tip, b=roof, count=16, seed=1)
    for _ in range(10):
        bound: collision.DistanceBound = particles.update(
            vertices_a=TIP, pose_a=Pose(), vertices_b=SHEET, pose_b=Pose(3 * UP)
        )
    assert near(bound.distance, 2) and near(bound.points, [UP, 3 * UP]) and bound.features[1].triangle == 0


def test_draws() -> None:
    parameters = {
        "even": sweeps.uniform(low=1, high=2),
        "decades": sweeps.log_uniform(low=1, high=2),
        "bell": sweeps.normal(mean=1.5, deviation=1, low=1, high=2),
        "either": sweeps.choice(values=[1, 2]),
        "sum": sweeps.Distribution(transform=lambda a, b: 1 + (a + b) / 2, dimensions=2),
        "turn": sweeps.orientation(),
    }
    runs = sweeps.combinations(parameters=parameters, draws=5, seed=1)
    assert len(runs) == 5 and runs == sweeps.combinations(parameters, 5, 1)
    for run in runs:
        assert near(math.hypot(*run.pop("turn")), 1) and near(list(run.values()), 1.5, 0.5)


def test_a_sweep(tmp_path: Path) -> None:
    def end_speed(run: jounce.Trajectory) -> float:
        return float(run.velocity[-1, 0, 2])

    with ThreadPoolExecutor(1) as executor:
        table = jounce.sweep(
            scenario=ball(),
            parameters={"gravity.2": [-1, -2], "bodies.ball.mass": sweeps.uniform(1, 2)},
            folder=tmp_path,
            executor=executor,
            results=["ledger_error", end_speed],
            draws=1,
            seed=1,
            workers=None,
            trajectories=True,
            progress=False,
        )
    assert len(table) == 2 and sweeps.sweep is jounce.sweep
    rows = list(csv.DictReader((tmp_path / "table.csv").read_text().splitlines()))
    assert [row["run"] for row in rows] == ["0", "1"]
    for row in rows:
        assert not row["error"] and "warnings" in row and float(row["ledger_error"]) < 0.01
        assert near(float(row["end_speed"]), 0.1 * float(row["gravity.2"])) and jounce.load(row["trajectory"]).complete
