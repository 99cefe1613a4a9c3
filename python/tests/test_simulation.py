import gc
import signal
import weakref

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scenes import G, endless, flight, resting

import jounce


def floating() -> jounce.Simulation:
    return jounce.Simulation(flight(gravity=[0, 0, 0]))


def test_pushes_from_a_loop_give_their_impulse_and_work() -> None:
    simulation, forces = floating(), np.random.default_rng(2).normal(0, 10, (20, 3))
    for force in forces:
        simulation.push("ball", force, torque=[0, 0, 0.008])
        simulation.advance(0.01)
    simulation.push(-1)
    simulation.advance_to(1)
    assert simulation.time == 1
    assert_allclose(simulation.velocity[0], forces.sum(axis=0) * 0.01 / 2, atol=1e-12)
    assert_allclose(simulation.body("ball").angular_velocity, [0, 0, 0.2], atol=1e-12)
    assert simulation.energy.work == pytest.approx(simulation.energy.kinetic)


def test_a_pushs_point_turns_with_the_body() -> None:
    simulation = floating()
    simulation.push("ball", [1, 0, 0], point=[0, 0.1, 1])
    simulation.advance_to(0.4)
    w, _, _, z = simulation.orientation[0]
    # A pendulum released from the horizontal: I w^2 / 2 = F r sin(angle).
    assert 0.008 * simulation.angular_velocity[0, 2] ** 2 / 2 == pytest.approx(
        0.1 * np.sin(-2 * np.arctan2(z, w)), rel=1e-4
    )


def test_a_force_of_ones_own_is_recorded() -> None:
    simulation = floating()
    simulation.add_force(lambda now: now.add_force("ball", -200 * now.body("ball").position))
    run = simulation.record()
    assert_allclose(run.position[:, 0, 2], np.cos(10 * run.time), atol=1e-4)


def test_readings_at_rest() -> None:
    simulation = jounce.Simulation(resting())
    simulation.step()
    assert simulation.summary.steps == 1
    simulation.advance_to(0.3)
    weight = [0, 0, G * simulation.mass[simulation.index("box")]]
    assert_allclose(simulation.contact_force, np.outer([-1, 1], weight), atol=1e-3)
    assert simulation.pairs.bodies.tolist() == [[0, 1]]
    assert_allclose(simulation.pairs.force, [weight], atol=1e-3)
    contacts = simulation.contacts
    assert_allclose(contacts.normal_force @ contacts.normal, weight, atol=1e-3)
    # It stays where it was placed, on springs that are pressed by the rest overlap.
    assert_allclose(simulation.position[1, 2], 0.1, atol=1e-7)
    assert_allclose(contacts.depth, 0.001 * 0.2, rtol=1e-3)
    assert_allclose(simulation.sensor("lid").value[-1], [0, 0, G], atol=1e-3)


def test_a_state_goes_on_to_the_same_bits() -> None:
    simulation = jounce.Simulation(resting(), overrides={"bodies.box.velocity": [2, 0, 0]})
    simulation.advance_to(0.1)
    saved = simulation.state
    simulation.advance_to(0.2)
    first = simulation.position
    simulation.state = saved
    assert simulation.time == saved.time == 0.1
    simulation.advance_to(0.2)
    assert_array_equal(simulation.position, first)
    with pytest.raises(jounce.InputError, match="another simulation"):
        floating().state = saved


def test_misuse_is_an_exception() -> None:
    simulation = floating()
    start, kept = simulation.state, []
    with pytest.raises(jounce.InputError, match="no body 1"):
        simulation.push(1, [0, 0, 1])
    with pytest.raises(jounce.InputError, match="force: its shape"):
        simulation.push(0, [0, 1])
    with pytest.raises(jounce.InputError, match="'ground' is fixed"):
        jounce.Simulation(resting()).push("ground", [0, 0, 1])
    with pytest.raises(jounce.InputError, match="assign a state"):
        simulation.advance(-1)
    with pytest.raises(jounce.InputError, match="not finite"):
        simulation.advance_to(np.inf)

    def meddle(now: jounce.ForceContext) -> None:
        kept.append(now)
        if len(kept) == 1:
            simulation.step()

    simulation.add_force(meddle)
    with pytest.raises(jounce.InputError, match="middle of a step"):
        simulation.step()
    with pytest.raises(jounce.InputError, match="has ended"):
        kept[0].add_force(0, [0, 0, 1])
    with pytest.raises(jounce.RunError, match="earlier state"):
        simulation.step()
    simulation.state = start
    simulation.advance_to(0.1)


def test_a_force_that_holds_its_simulation_is_collected() -> None:
    def make() -> weakref.ref[jounce.Simulation]:
        simulation = floating()
        simulation.add_force(lambda now: simulation.names)
        simulation.step()
        return weakref.ref(simulation)

    reference = make()
    gc.collect()
    assert reference() is None


def test_ctrl_c_stops_between_steps() -> None:
    simulation = jounce.Simulation(endless())
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            simulation.advance_to(100)
    finally:
        signal.signal(signal.SIGALRM, previous)
    stopped = simulation.time
    simulation.step()
    assert stopped < simulation.time < 100
