"""Writes a solid as 3MF or as binary STL. The same solid always gives the same bytes."""

import io
import struct
import zipfile

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray

_SCHEMAS = "http://schemas.openxmlformats.org/package/2006"
_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/content-types">'
    '<Default Extension="rels" '
    'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model" '
    'ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>'
)
_RELATIONSHIPS = (
    f'<Relationships xmlns="{_SCHEMAS}/relationships">'
    '<Relationship Target="/3D/3dmodel.model" Id="model" '
    'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
)


def mesh_of(solid: Manifold) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """Points and triangles, without the slivers that a file's short numbers would flatten."""
    mesh = solid.as_original().simplify(0.005).to_mesh()
    return mesh.vert_properties[:, :3], mesh.tri_verts


def stl(solid: Manifold) -> bytes:
    points, triangles = mesh_of(solid)
    corners = points[triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    records = np.zeros(
        len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("", "<u2")]
    )
    records["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    records["corners"] = corners
    return struct.pack("<80sI", b"Glowtown, in millimetres", len(records)) + records.tobytes()


def three_mf(solid: Manifold) -> bytes:
    points, triangles = mesh_of(solid)
    model = [
        '<model unit="millimeter" '
        'xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">',
        '<resources><object id="1" type="model"><mesh><vertices>',
        *(f'<vertex x="{x:.5f}" y="{y:.5f}" z="{z:.5f}"/>' for x, y, z in points.tolist()),
        "</vertices><triangles>",
        *(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in triangles.tolist()),
        '</triangles></mesh></object></resources><build><item objectid="1"/></build></model>',
    ]
    documents = {
        "[Content_Types].xml": _TYPES,
        "_rels/.rels": _RELATIONSHIPS,
        "3D/3dmodel.model": "\n".join(model),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in documents.items():
            whole = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
            archive.writestr(zipfile.ZipInfo(name), whole, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


WRITERS = {"3mf": three_mf, "stl": stl}
