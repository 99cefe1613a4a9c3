"""The ParaView export, read back by VTK."""

import json
from xml.etree import ElementTree

import h5py
import numpy as np
import pytest
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkIOXML import vtkXMLPolyDataReader

CORNERS = [[0, 0, 0], [0.2, 0, 0], [0, 0.2, 0], [0, 0, 0.2]]
BOX = {"type": "box", "size": [0.1, 0.2, 0.3]}
SHAPES = {
    "<box> & \u00e9": BOX,
    "ball": {"type": "sphere", "radius": 0.1},
    "can": {"type": "cylinder", "radius": 0.1, "length": 0.2},
    "pill": {"type": "capsule", "radius": 0.05, "length": 0.2},
    "hull": {"type": "convex", "vertices": CORNERS},
    "mesh": {"type": "mesh", "vertices": CORNERS, "faces": [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]},
    "pair": {"type": "compound", "parts": [{"shape": BOX}, {"shape": BOX, "position": [0.2, 0, 0]}]},
}


@pytest.fixture
def trajectory(jounce, tmp_path):
    bodies = [{"name": "ground", "shape": {"type": "plane"}, "fixed": True}]
    for i, (name, shape) in enumerate(SHAPES.items()):
        place = {"position": [i, 0, 0.25], "angular_velocity": [1, 2, 3]}
        bodies.append({"name": name, "shape": shape, "density": 1000, **place})
    (tmp_path / "s.json").write_text(json.dumps({"duration": 0.6, "bodies": bodies}))
    jounce("run", "s.json")
    with h5py.File(tmp_path / "s.h5") as file:
        yield file


def read(index, time, name):
    sets = ElementTree.parse(index).iter("DataSet")
    entry = next(one for one in sets if one.get("name") == name and float(one.get("timestep")) == time)
    reader = vtkXMLPolyDataReader()
    reader.SetFileName(str(index.parent / entry.get("file")))
    reader.Update()
    assert reader.GetErrorCode() == 0
    return reader.GetOutput()


def array(data, name):
    return vtk_to_numpy(data.GetPointData().GetArray(name))


def test_bodies_have_their_volumes_velocities_and_names(jounce, trajectory, tmp_path):
    jounce("export", "s.h5", "-o", "a & b.pvd", "--every", "20")
    index = tmp_path / "a & b.pvd"
    assert len(list(ElementTree.parse(index).iter("DataSet"))) == 2 * 4
    data = read(index, trajectory["time"][20], "bodies")
    names = data.GetFieldData().GetAbstractArray("body_name")
    assert [names.GetValue(i) for i in range(names.GetNumberOfValues())] == ["ground", *SHAPES]

    points = vtk_to_numpy(data.GetPoints().GetData())
    triangles = vtk_to_numpy(data.GetPolys().GetConnectivityArray()).reshape(-1, 3)
    owners = array(data, "body")
    for body in range(1, 1 + len(SHAPES)):
        corners = points[triangles[owners[triangles[:, 0]] == body]]
        volumes = np.linalg.det(corners) / 6
        assert volumes.sum() == pytest.approx(trajectory["bodies/mass"][body] / 1000, rel=0.02)
        centre = volumes @ corners.sum(axis=1) / 4 / volumes.sum()
        spin = trajectory["bodies/angular_velocity"][20, body]
        exact = trajectory["bodies/velocity"][20, body] + np.cross(spin, points[owners == body] - centre)
        assert array(data, "velocity")[owners == body] == pytest.approx(exact, abs=1e-9)


def test_contacts_carry_the_forces(jounce, trajectory, tmp_path):
    jounce("export", "s.h5", "-o", "run.pvd")
    assert read(tmp_path / "run.pvd", 0.0, "contacts").GetNumberOfPoints() == 0
    data = read(tmp_path / "run.pvd", trajectory["time"][-1], "contacts")
    assert data.GetNumberOfVerts() >= 4
    assert array(data, "force").sum(axis=0) == pytest.approx(-trajectory["bodies/contact_force"][-1, 0])
    assert vtk_to_numpy(data.GetPoints().GetData())[:, 2] == pytest.approx(0, abs=1e-3)


def test_what_is_no_trajectory_leaves_the_old_export(jounce, tmp_path):
    (tmp_path / "run.pvd").write_text("old")
    (tmp_path / "s.h5").write_text("time,ax\n0,0\n")
    assert "s.h5" in jounce("export", "s.h5", "-o", "run.pvd", status=2).stderr
    assert (tmp_path / "run.pvd").read_text() == "old"


@pytest.mark.parametrize("others", [[], [{"shape": BOX, "fixed": True}]])
def test_a_body_without_a_shape_keeps_its_index_and_has_no_surface(jounce, tmp_path, others):
    bodies = [{"name": "ghost", "mass": 1, "inertia": [1, 1, 1]}, *others]
    (tmp_path / "s.json").write_text(json.dumps({"duration": 0.01, "bodies": bodies}))
    jounce("run", "s.json")
    jounce("export", "s.h5", "-o", "run.pvd")
    data = read(tmp_path / "run.pvd", 0.01, "bodies")
    assert data.GetFieldData().GetAbstractArray("body_name").GetValue(0) == "ghost"
    assert data.GetNumberOfPoints() == 8 * len(others)
    if others:
        assert set(array(data, "body")) == {1}
