import BookModel
import Diagrams
import Host
import Testing

extension Drawing {
    /// As a page would hold it.
    var svg: String {
        parts.map { part in
            switch part {
            case .markup(let markup): markup
            case .idPrefix: "PREFIX-"
            case .anchorLink(let anchor): "ANCHOR:" + anchor
            }
        }.joined()
    }
}

func draw(_ graphs: [String]) throws -> [Result<Drawing, DiagramFault>] {
    try #require(Graphviz.find()).draw(
        graphs.map { DiagramRequest(dot: $0) }, workers: Workers(count: 2))
}

func svg(of request: DiagramRequest) throws -> String {
    try #require(Graphviz.find()?.draw([request], workers: Workers(count: 1)).first).get().svg
}
