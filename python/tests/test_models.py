"""Models from other engines, and fitting."""

import zipfile
from pathlib import Path

import numpy as np
import pytest

import jounce

PENDULUM = Path(__file__).parents[2] / "tests/outside/pendulum.urdf"


def test_a_urdf_runs_as_it_is_and_as_a_dict():
    direct = jounce.run(PENDULUM, overrides={"duration": 0.01})
    edited = jounce.run(jounce.import_model(PENDULUM) | {"duration": 0.01})
    assert (direct.position == edited.position).all()
    assert direct.angular_velocity[-1, 0, 1] == pytest.approx(0.01 * 2 * 9.81 / 2.1, rel=1e-6)
    assert jounce.import_model(PENDULUM, floating=True)["joints"][0]["bodies"] == ["base", "bob"]


def test_what_is_left_out_is_warned_of(tmp_path):
    model = tmp_path / "m.xml"
    model.write_text("<mujoco><worldbody><geom size='1'/></worldbody>\n<keyframe/></mujoco>")
    with pytest.warns(jounce.JounceWarning, match="keyframe.*line 2"):
        jounce.import_model(model)


def test_a_3mf_file_comes_in_its_own_unit(tmp_path):
    corners = "".join(f'<vertex x="{x}" y="{y}" z="{z}"/>' for x, y, z in [(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)])
    faces = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in ["021", "013", "032", "123"])
    with zipfile.ZipFile(tmp_path / "part.3mf", "w") as file:
        file.writestr(
            "_rels/.rels",
            '<Relationships><Relationship Target="/3D/3dmodel.model" Id="r" '
            'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>',
        )
        file.writestr(
            "3D/3dmodel.model",
            f'<model unit="inch"><resources><object id="1" type="model"><mesh><vertices>{corners}</vertices>'
            f'<triangles>{faces}</triangles></mesh></object></resources><build><item objectid="1"/></build></model>',
        )
    shape = {"type": "mesh", "file": tmp_path / "part.3mf"}
    run = jounce.run({"duration": 0, "bodies": [{"shape": shape, "density": 1000}]})
    assert run.mass[0] == pytest.approx(1000 * 0.0254**3)
    np.testing.assert_allclose(run.center_of_mass[0], np.array([1, 2, 3]) * 0.0254 / 4)


def test_a_fit_finds_the_stiffness_for_a_peak():
    ball = {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 2, "position": [0, 0, 0.101]}
    scenario = {
        "duration": 0.05,
        "gravity": [0, 0, 0],
        "contact": {"stiffness": 1e5, "restitution": 1},
        "bodies": [{"shape": {"type": "plane"}, "fixed": True}, ball | {"velocity": [0, 0, -1]}],
        "sensors": [{"name": "ball", "type": "accelerometer", "body": "ball"}],
    }
    found = jounce.fit(scenario, {"contact.stiffness": (5e4, 5e6)}, targets={"ball.peak_g": 50})
    assert found["values"]["contact.stiffness"] == pytest.approx(2 * (50 * 9.80665) ** 2, rel=0.01)
