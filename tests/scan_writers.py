"""One cloud, saved as people's tools save it."""

import zipfile

import laspy
import numpy as np
import pye57
import trimesh
from plyfile import PlyData, PlyElement
from pypcd4 import Encoding, PointCloud

SURVEY = np.array([512_345.678, 5_432_109.876, 310.5])


def ply(kind="f4", text=False, full=255, byte_order="="):
    def write(path, xyz, rgb):
        color = {255: "u1", 1: "f4", 65535: "u2"}[full]
        types = [(n, kind) for n in "xyz"] + [(n, color) for n in ("red", "green", "blue")]
        rows = np.rec.fromarrays([*xyz.T, *(rgb * (full / 255)).T], types)
        PlyData([PlyElement.describe(rows, "vertex")], text, byte_order).write(path)

    return write


def pcd(encoding):
    def write(path, xyz, rgb):
        rows = np.c_[xyz.astype("f4"), PointCloud.encode_rgb(rgb)]
        PointCloud.from_xyzrgb_points(rows).save(path, encoding)

    return write


def las(path, xyz, rgb):
    header = laspy.LasHeader(point_format=2)
    header.offsets, header.scales = xyz.min(0).round(), [0.001] * 3
    data = laspy.LasData(header)
    data.xyz = xyz
    data.red, data.green, data.blue = rgb.T.astype("u2") * 257
    data.write(path)


def e57(path, xyz, rgb):
    names = "cartesianX", "cartesianY", "cartesianZ", "colorRed", "colorGreen", "colorBlue"
    with pye57.E57(str(path), "w") as file:
        file.write_scan_raw(dict(zip(names, [*xyz.T, *rgb.T], strict=True)))


def write_usdz(path, prims, metadata="", files=None):
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("scene.usda", f"#usda 1.0\n(\n{metadata}\n)\n{prims}\n")
        for name, file in (files or {}).items():
            package.write(file, name)


def usd_cloud(path, xyz, rgb):
    shares = rgb / 255
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    points, colors = (list(map(tuple, rows.tolist())) for rows in (xyz, linear))
    attributes = f"point3f[] points = {points}\ncolor3f[] primvars:displayColor = {colors}"
    prim = f'def Points "Scan" {{\n{attributes} (interpolation = "vertex")\n}}'
    write_usdz(path, prim, 'upAxis = "Z"')


def cloud(path, xyz, rgb):
    trimesh.PointCloud(xyz, rgb).export(path)


def text(header="", delimiter=" ", decimal=".", newline="\n", encoding="utf-8", intensity=False):
    def write(path, xyz, rgb):
        rows = (
            delimiter.join(
                [
                    *(f"{v:.6f}".replace(".", decimal) for v in p),
                    *["-1203"] * intensity,
                    *map(str, c),
                ]
            )
            for p, c in zip(xyz, rgb, strict=True)
        )
        lines = [header.format(len(xyz))] * bool(header) + [*rows, ""]
        path.write_bytes(newline.join(lines).encode(encoding))

    return write


WRITERS = {
    "float.ply": ply(),
    "ascii.PLY": ply(text=True),
    "double-big-endian.ply": ply("f8", byte_order=">"),
    "colours-to-1.ply": ply(full=1),
    "colours-16-bit.ply": ply(full=65535),
    "binary.pcd": pcd(Encoding.BINARY),
    "compressed.pcd": pcd(Encoding.BINARY_COMPRESSED),
    "room.las": las,
    "room.laz": las,
    "room.e57": e57,
    "room.usdz": usd_cloud,
    "room.obj": cloud,
    "room.glb": cloud,
    "room.npy": lambda path, xyz, rgb: np.save(path, np.c_[xyz, rgb / 255]),
    "room.npz": lambda path, xyz, rgb: np.savez_compressed(path, xyz_mm=1000 * xyz, rgb=rgb),
    "room.bin": lambda path, xyz, rgb: np.c_[xyz, rgb].astype("f4").tofile(path),
    "room.xyz": text(),
    "room.txt": text("//X Y Z Intensity R G B", intensity=True),
    "room.pts": text("{}", intensity=True),
    "room.csv": text("x, y, z, red, green, blue", ", "),
    "excel.csv": text('"X (m)";"Y (m)";"Z (m)";R;G;B', ";", ",", "\r\n", "utf-8-sig"),
}
# These keep a millimetre, millions of metres from the origin.
PRECISE = ["double-big-endian.ply", "room.las", "room.obj", "room.npy", "room.xyz"]
