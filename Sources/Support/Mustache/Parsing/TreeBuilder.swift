import SequenceAlgorithms

/// Builds nodes from lines whose tags are correctly paired, and handles the white space around
/// standalone tags and inside blocks.
struct TreeBuilder {
    private struct OpenScope {
        let tag: Tag
        let isStandalone: Bool
        let indentation: [UInt8]
        /// Where its body starts in `nodes`.
        let start: Int
        let outerMargin: ArraySlice<UInt8>
    }

    private var nodes: [TemplateNode] = []
    private var scopes: [OpenScope] = []
    /// The innermost block's indentation. It is taken off here, and the place that shows the block
    /// adds its own.
    private var margin: ArraySlice<UInt8> = []

    static func nodes(from lines: [Line]) -> [TemplateNode] {
        var builder = TreeBuilder()
        for (number, line) in lines.enumerated() {
            builder.add(line, nextIndentation: lines.dropFirst(number + 1).first?.indentation ?? [])
        }
        return builder.nodes
    }

    private mutating func add(_ line: Line, nextIndentation: ArraySlice<UInt8>) {
        let isStandalone = line.isStandalone
        if !isStandalone {
            nodes.append(.lineStart)
            let indentation = withoutMargin(line.indentation)
            if !indentation.isEmpty { nodes.append(.text(indentation)) }
        }
        for (position, piece) in line.pieces.enumerated() {
            switch piece {
            case .text(let bytes):
                if !isStandalone { nodes.append(.text(Array(bytes))) }
            case .tag(let tag) where isStandalone:
                add(
                    tag,
                    indentation: tag.kind == .open(.block) ? nextIndentation : line.indentation,
                    isStandalone: true
                )
            case .tag(let tag):
                add(
                    tag, indentation: position == 0 ? line.indentation : margin, isStandalone: false
                )
            }
        }
    }

    private mutating func add(_ tag: Tag, indentation: ArraySlice<UInt8>, isStandalone: Bool) {
        switch tag.kind {
        case .silent:
            break
        case .variable(let isEscaped):
            nodes.append(.variable(tag.keyPath, isEscaped: isEscaped))
        case .partial:
            include(
                tag, arguments: [], indentation: isStandalone ? withoutMargin(indentation) : nil)
        case .open(let scope):
            scopes.append(
                OpenScope(
                    tag: tag, isStandalone: isStandalone, indentation: withoutMargin(indentation),
                    start: nodes.count,
                    outerMargin: margin))
            if scope == .block { margin = indentation }
        case .close(let scope):
            close(scope)
        }
    }

    private mutating func close(_ scope: Tag.Scope) {
        let open = scopes.removeLast()
        let tag = open.tag
        var body = Array(nodes[open.start...])
        nodes.removeLast(body.count)
        margin = open.outerMargin
        switch scope {
        case .section, .invertedSection:
            nodes.append(
                .section(
                    tag.keyPath, isInverted: scope == .invertedSection, body: body, place: tag.place
                ))
        case .block:
            // Whether a block starts a line depends on where it is shown, not on where its text was
            // written.
            if open.isStandalone {
                if case .lineStart = body.first { body.removeFirst() }
                nodes.append(.lineStart)
            }
            nodes.append(
                .block(
                    .init(
                        name: tag.name, body: body, indentation: open.indentation, place: tag.place)
                ))
        case .parent:
            let arguments = body.compactMap {
                if case .block(let block) = $0 { block } else { nil }
            }
            include(
                tag, arguments: arguments, indentation: open.isStandalone ? open.indentation : nil)
        }
    }

    private mutating func include(
        _ tag: Tag, arguments: [TemplateNode.Block], indentation: [UInt8]?
    ) {
        nodes.append(
            .inclusion(
                .init(
                    name: tag.name, arguments: arguments, indentation: indentation, place: tag.place
                )))
    }

    private func withoutMargin(_ indentation: ArraySlice<UInt8>) -> [UInt8] {
        Array(indentation.dropFirst(indentation.sharedPrefixCount(with: margin)))
    }
}

extension Tag {
    fileprivate var keyPath: TemplateNode.KeyPath { name.split(separator: ".").map(String.init) }
}
