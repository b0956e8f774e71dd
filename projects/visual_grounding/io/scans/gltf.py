"""glTF scenes: one binary `.glb`, or a `.gltf` with its buffers and images beside it."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures.points import affine
from .columns import ScanFile, check_count, make_points
from .linked_files import Resolver, existing_links, warn_of_missing
from .meshes import Mesh, checked_triangles, mesh_points, srgb_bytes

_COMPRESSIONS = ("_draco_mesh_compression", "_meshopt_compression", "_texture_basisu")


def read_gltf(path: Path, keep: int | None) -> ScanFile:
    """Read each mesh at its pose. Source rows count the vertices of all meshes, in order."""
    from trimesh.exchange.gltf import load_glb, load_gltf
    from trimesh.scene.transforms import SceneGraph

    header = _header(path)
    _check(header)
    warn_of_missing(path, _names(header, "images"))
    load: Any = load_glb if path.suffix.lower() == ".glb" else load_gltf
    with path.open("rb") as file:
        # Not as a Scene, which would cut 16-bit colours down to their low bytes.
        content = load(file, resolver=Resolver(path))
    parts, graph = content["geometry"], SceneGraph(content["base_frame"])
    for edge in content["graph"]:
        graph.update(**edge)
    placed = [graph[node] for node in graph.nodes_geometry]
    check_count(sum(len(parts[name]["vertices"]) for _, name in placed))

    ends = np.cumsum([len(part["vertices"]) for part in parts.values()])
    last_rows = dict(zip(parts, ends, strict=True))
    # glTF's colours are linear, but trimesh writes sRGB values unconverted.
    is_linear = "trimesh" not in str(header.get("asset", {}).get("generator"))
    meshes = [
        _mesh(parts[name], matrix, last_rows[name], is_linear)
        for matrix, name in placed
        if len(parts[name]["vertices"]) and "entities" not in parts[name]  # those are lines
    ]
    # glTF specifies metres, but the tools that make clouds from video do not know the scale.
    has_cloud = any(not len(mesh.triangles) for mesh in meshes)
    return ScanFile(mesh_points(meshes, keep), "y", None if has_cloud else 1.0)


def gltf_links(path: Path) -> list[Path]:
    header = _header(path)
    return existing_links(path, _names(header, "buffers") + _names(header, "images"))


def _header(path: Path) -> dict[str, Any]:
    if path.suffix.lower() == ".gltf":
        return json.loads(path.read_bytes())
    with path.open("rb") as file:
        magic, length = struct.unpack("<4s8xI4x", file.read(20))
        if magic != b"glTF" or length > path.stat().st_size:
            raise InputError("it is cut short, or is not a binary glTF file")
        return json.loads(file.read(length))


def _names(header: dict[str, Any], kind: str) -> list[str]:
    uris = (item.get("uri", "data:") for item in header.get(kind, ()))
    return [uri for uri in uris if not uri.startswith("data:")]


def _check(header: dict[str, Any]) -> None:
    for name in (*header.get("extensionsRequired", ()), *header.get("extensionsUsed", ())):
        if name.endswith(_COMPRESSIONS) or (name.endswith("_quantization") and "images" in header):
            raise InputError(f"it is compressed with {name}. Export it uncompressed")
    for mesh in header.get("meshes", ()):
        for primitive in mesh["primitives"]:
            check_count(header["accessors"][primitive["attributes"]["POSITION"]]["count"])


def _mesh(part: dict[str, Any], matrix: np.ndarray, last_row: int, is_linear: bool) -> Mesh:
    xyz = affine(part["vertices"].astype(float).reshape(-1, 3), matrix[:3, :3], matrix[:3, 3])
    colors, visual = part.get("vertex_colors"), part.get("visual")
    texture = factor = None
    if visual is not None:
        colors = visual.vertex_attributes.get("color")
        texture, factor = visual.material.baseColorTexture, visual.material.baseColorFactor
    if colors is not None:
        colors = colors[:, :3] / (np.iinfo(colors.dtype).max if colors.dtype.kind in "iu" else 1)
    elif factor is not None:
        colors = np.tile(factor[:3] / 255, (len(xyz), 1))
    if colors is not None and is_linear:
        colors = srgb_bytes(colors)
    vertices = make_points(xyz, colors, rows=np.arange(last_row - len(xyz), last_row))
    if "faces" not in part:
        return Mesh(vertices)
    triangles = checked_triangles(part["faces"], len(xyz))
    if np.linalg.det(matrix) < 0:
        triangles = np.ascontiguousarray(triangles[:, ::-1])  # a mirror turns faces inside out
    if texture is None or visual is None or visual.uv is None:
        return Mesh(vertices, triangles)
    return Mesh(vertices, triangles, texture=texture, uv=visual.uv[triangles])
