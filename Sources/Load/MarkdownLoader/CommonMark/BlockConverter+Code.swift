import BookModel
import ByteText

extension BlockConverter {
    /// A fence is a sample, which may be a tab too, or else maths.
    mutating func addCode(_ node: CMarkNode, at start: Int) throws(Diagnostic) {
        let source = CodeBlockSource(node, at: start, in: mapped.bytes, lines: lines)
        end = source.range.upperBound
        if case .listing(let block) = mapped.standIn(at: start) {
            return add(.code(code.keep(block)), from: start)
        }
        var block = try code.read(source, in: mapped)
        guard reading.hasExtensions else { return add(.code(code.keep(block)), from: start) }
        let span = mapped.span(of: start..<max(start, end))
        if block.info.text == "math" {
            let formula = inlines.formula(block.code.text, isDisplay: true, at: block.span)
            return add(.paragraph([Inline(formula, at: block.span)]), from: start)
        }
        comments.apply(to: &block)
        let parent = frames[frames.count - 1].container?.kind
        if case .code(let attributes) = parent, !attributes.isEmpty {
            let infoEnd = block.info.text.utf8.count
            block.info.replace(infoEnd..<infoEnd, with: attributes)
        }
        let isOutput = block.followsCodeDirectly && block.info.text.hasPrefix("output")
        let label = FenceLabel.take(from: &block, isInGroup: parent == .codeTabs && !isOutput)
        // Tabs are versions of one sample, not its halves.
        if label != nil { block.followsCodeDirectly = false }
        let sample = Block(.code(code.keep(block)), at: span)
        if let label {
            add(
                ContainerBuilder.Filled(
                    kind: .tab(), title: [Inline(.text(label), at: span)], blocks: [sample],
                    span: span))
        } else if isOutput {
            frames[frames.count - 1].children.appendToLastTab(sample)
        } else {
            frames[frames.count - 1].children.append(sample)
        }
    }
}
