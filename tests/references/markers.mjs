/** As in examples/markers.h. */
export function standOn(lib, point, normal, height, [width, length, depth]) {
    const { Vector3 } = lib;
    const x = Vector3.Cross(Math.abs(normal.y) < 0.9 ? Vector3.Up() : Vector3.Right(), normal).normalize();
    const axes = [x.scale(width), normal.scale(length), Vector3.Cross(x, normal).scale(depth)];
    const at = point.add(normal.scale(height));
    return lib.Matrix.FromArray([...axes.flatMap((axis) => [...axis.asArray(), 0]), ...at.asArray(), 1]);
}
