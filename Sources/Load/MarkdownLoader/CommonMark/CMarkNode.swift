import CCMark

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A node of libcmark's tree. It, and the bytes that it gives, are valid only inside
/// `withDocument`.
struct CMarkNode {
    private let pointer: OpaquePointer

    private init?(_ pointer: OpaquePointer?) {
        guard let pointer else { return nil }
        self.pointer = pointer
    }

    static func withDocument<Result, Failure>(
        _ text: [UInt8], options: Int32 = CMARK_OPT_DEFAULT,
        _ body: (CMarkNode) throws(Failure) -> Result
    )
        throws(Failure) -> Result
    {
        let parsed = text.withUnsafeBytes {
            cmark_parse_document(
                $0.assumingMemoryBound(to: CChar.self).baseAddress, $0.count, options)
        }
        guard let root = CMarkNode(parsed) else {
            preconditionFailure("libcmark gives a document for any text")
        }
        defer { cmark_node_free(root.pointer) }
        return try body(root)
    }

    var type: cmark_node_type { cmark_node_get_type(pointer) }
    var parent: CMarkNode? { CMarkNode(cmark_node_parent(pointer)) }
    var firstChild: CMarkNode? { CMarkNode(cmark_node_first_child(pointer)) }
    var lastChild: CMarkNode? { CMarkNode(cmark_node_last_child(pointer)) }
    var previous: CMarkNode? { CMarkNode(cmark_node_previous(pointer)) }
    var next: CMarkNode? { CMarkNode(cmark_node_next(pointer)) }

    // These are right for blocks only, and the end is not right for every block.
    var startLine: Int { Int(cmark_node_get_start_line(pointer)) }
    var startColumn: Int { Int(cmark_node_get_start_column(pointer)) }
    var endLine: Int { Int(cmark_node_get_end_line(pointer)) }

    var literalBytes: UnsafeRawBufferPointer { Self.bytes(cmark_node_get_literal(pointer)) }
    var literal: String { Self.string(cmark_node_get_literal(pointer)) }
    var info: String { Self.string(cmark_node_get_fence_info(pointer)) }
    var destination: String { Self.string(cmark_node_get_url(pointer)) }
    var title: String { Self.string(cmark_node_get_title(pointer)) }
    var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    var isTight: Bool { cmark_node_get_list_tight(pointer) != 0 }

    /// The text that GitHub makes a heading's id from. It leaves out tags and images.
    var typedText: String {
        var text = ""
        var next = firstChild
        while let node = next {
            switch node.type {
            case CMARK_NODE_TEXT, CMARK_NODE_CODE: text += node.literal
            case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: text += " "
            case CMARK_NODE_IMAGE: break
            default: text += node.typedText
            }
            next = node.next
        }
        return text
    }

    var listStart: Int? {
        cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST
            ? Int(cmark_node_get_list_start(pointer)) : nil
    }

    private static func bytes(_ text: UnsafePointer<CChar>?) -> UnsafeRawBufferPointer {
        UnsafeRawBufferPointer(start: text, count: text.map { strlen($0) } ?? 0)
    }

    private static func string(_ text: UnsafePointer<CChar>?) -> String {
        text.map { String(cString: $0) } ?? ""
    }
}
