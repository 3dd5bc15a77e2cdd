"""Checks packs against the JSON Schema, with nothing but a zip reader and a JSON reader."""

import json
import sys
import zipfile
from pathlib import Path
from typing import Any

import jsonschema


def validate(schema: dict[str, Any], pack: zipfile.ZipFile) -> None:
    def read(name: str, definition: str) -> Any:
        document = json.loads(pack.read(name))
        jsonschema.Draft7Validator({"definitions": schema["definitions"], **schema["definitions"][definition]}).validate(document)
        return document

    manifest = read("manifest.json", "manifest")
    content, layout, _ = (read(manifest[part], part) for part in ("content", "layout", "translations"))
    for mod in manifest["mods"]:
        for name in mod["entries"]:
            read(name, "entries")
        for icon in mod["icons"]:
            assert pack.read(icon["file"]) and pack.read(icon["image"]).startswith(b"\x89PNG"), icon
    placed = {skill["id"] for tree in layout["disciplines"] for skill in tree["skills"]}
    assert placed and placed == {skill["id"] for skill in content["skills"]}


def main() -> None:
    schema = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    for path in sys.argv[2:]:
        with zipfile.ZipFile(path) as pack:
            validate(schema, pack)


if __name__ == "__main__":
    main()
