// For pages that are also rendered on a server, where there are no elements to define.
export class KishViewerElement {}
