"""Keeps the schema and the reader in step. The reader tells its keys and choices when it refuses a wrong one."""

import copy
import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

HERE = Path(__file__).parent
SCHEMA = json.loads((HERE / "../../io/scenario.schema.json").read_text())
VALIDATOR = Draft7Validator(SCHEMA)
SCENARIO = json.loads((HERE / "every_key.json").read_text())
NONSENSE = "q" * 30
ABSENT = object()


def forms(schema):
    """The plain schemas that one stands for."""
    if "$ref" in schema:
        return forms(VALIDATOR.resolver.resolve(schema["$ref"])[1])
    parts = schema.get("allOf") or schema.get("anyOf")
    return [form for part in parts for form in forms(part)] if parts else [schema]


def fits(value, form):
    return next(VALIDATOR.descend(value, form), None) is None


def places(value=SCENARIO, schema=SCHEMA, path=()):
    """Each value of the scenario: its path, the form that it takes, and all that it might."""
    form = next(one for one in forms(schema) if fits(value, one))
    yield path, value, form, forms(schema)
    if isinstance(value, dict):
        for key, item in value.items():
            yield from places(item, form.get("properties", {}).get(key, form["additionalProperties"]), (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from places(item, form["items"], (*path, index))


def objects():
    """One of each kind."""
    return {id(form): (path, value, form) for path, value, form, _ in places() if "properties" in form}


def changed(path, value):
    scenario = copy.deepcopy(SCENARIO)
    # These take most of the time to read, so only the one that is being changed is kept.
    for index, body in enumerate(scenario["bodies"]):
        if body.get("shape", {}).get("type") in ("csg", "cone", "torus", "medial") and path[:2] != ("bodies", index):
            body["shape"] = {"type": "sphere", "radius": 0.1}
    owner = scenario
    for key in path[:-1]:
        owner = owner[key]
    if value is ABSENT:
        del owner[path[-1]]
    else:
        owner[path[-1]] = value
    return scenario


@pytest.fixture
def refusal(jounce, tmp_path):
    """The reader's error; empty if there is none."""
    (tmp_path / "part.json").write_text('{"bodies": [{"shape": {"type": "sphere", "radius": 1}, "mass": 1}]}')
    (tmp_path / "wedge.dat").write_text(
        "polyhedron wedge\na 0 0 0\nb 1 0 0\nc 0 1 0\nd 0 0 1\n*\n- a c b\n- a b d\n- a d c\n- b c d\n*\n"
    )

    def check(scenario):
        (tmp_path / "s.json").write_text(json.dumps(scenario))
        done = jounce("check", "s.json", status=None)
        assert done.returncode in (0, 2)
        return done.stderr if done.returncode else ""

    assert check(SCENARIO) == check(changed(("name",), "unchanged")) == ""
    return check


def offered(message):
    return set(re.findall(r"'([^']*)'", message.partition("Use one of")[2]))


def test_the_scenario_has_every_kind_of_object():
    def kinds(schema):
        if isinstance(schema, dict) and schema.get("additionalProperties") is False:
            yield id(schema)
        if isinstance(schema, dict | list):
            for part in schema.values() if isinstance(schema, dict) else schema:
                yield from kinds(part)

    assert set(kinds(SCHEMA)) == set(objects())


def test_both_have_the_same_keys(refusal):
    for path, _, form in objects().values():
        assert offered(refusal(changed((*path, NONSENSE), 1))) == set(form["properties"]), path


def test_both_have_the_same_choices(refusal):
    for path, value, form, alternatives in places():
        if "enum" in form:
            assert offered(refusal(changed(path, NONSENSE))) == set(form["enum"]), path
        elif isinstance(value, dict) and "type" in value and len(alternatives) > 1:
            types = {one["properties"]["type"]["const"] for one in alternatives}
            assert offered(refusal(changed((*path, "type"), NONSENSE))) == types, path


def test_the_schema_refuses_only_what_the_reader_does(refusal):
    tried = set()
    for path, value, form, alternatives in places():
        for key in value if "properties" in form else ():
            if (id(form), key) in tried or key == "$schema":
                continue
            tried.add((id(form), key))
            for other in (ABSENT, -1, 0, True, "auto", [1, 1, 1]):
                own = {**value, key: other} if other is not ABSENT else {k: v for k, v in value.items() if k != key}
                if not any(fits(own, one) for one in alternatives):
                    assert refusal(changed((*path, key), other)), (path, key, other)


def test_the_examples_are_valid_and_whole(jounce, root, tmp_path):
    assert json.loads(jounce("schema").stdout) == SCHEMA
    names = [line.split()[0] for line in jounce("example").stdout.splitlines()]
    assert sorted(names) == sorted(path.stem for path in (root / "scenarios").glob("*.json"))
    for name in names:
        jounce("example", name, "-o", name)
        jounce("check", f"{name}/{name}.json")
    for path in tmp_path.glob("*/**/*.json"):
        VALIDATOR.validate(json.loads(re.sub(r"(?m)(^|\s)//.*", "", path.read_text())))


def test_an_example_does_not_replace_a_changed_file(jounce, tmp_path):
    jounce("example", "barrier")
    (tmp_path / "parts/car.json").write_text("mine")
    assert "parts/car.json" in jounce("example", "two_cars", status=2).stderr
    assert (tmp_path / "parts/car.json").read_text() == "mine"
    assert not (tmp_path / "two_cars.json").exists()
