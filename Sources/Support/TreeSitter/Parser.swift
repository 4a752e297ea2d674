import CTreeSitter

/// One parse, which can be cut short.
///
/// It stops by ending its input early. The library's own time limit and cancellation crash version
/// 0.20 if they fall just after a comment that has parts, as Rust's have.
final class Parser {
    private static let chunkBytes = 128
    /// What is left of a chunk is still read after a listener has stopped the parse, and recovering
    /// from errors there is slow.
    private static let chunkBytesWhileListening = 8
    private static let lineFeed: StaticString = "\n"

    /// Whether the tree is of less than the whole source.
    var wasCutShort: Bool { cut != nil }

    private let raw: OpaquePointer = ts_parser_new()
    private let deadline: ContinuousClock.Instant
    private var source = UnsafeRawBufferPointer(start: nil, count: 0)
    private var isStopping = false
    private var cut: Int?
    private var listener: ((UnsafePointer<CChar>) -> Bool)?
    /// Where the log is to start, until it has.
    private var logStart: Int?

    init(_ grammar: Grammar, timeLimit: Duration) {
        ts_parser_set_language(raw, grammar.language)
        deadline = .now + timeLimit
    }

    deinit { ts_parser_delete(raw) }

    /// Gives `listener` each line of the parser's log from about `offset` on, until it returns
    /// false and so stops the parse.
    func listen(from offset: Int, with listener: @escaping (UnsafePointer<CChar>) -> Bool) {
        self.listener = listener
        if offset > 0 { logStart = offset } else { startLog() }
    }

    private func startLog() {
        logStart = nil
        let logger = TSLogger(payload: Unmanaged.passUnretained(self).toOpaque()) {
            payload, type, line in
            guard type == TSLogTypeParse, let payload, let line else { return }
            let parser = Unmanaged<Parser>.fromOpaque(payload).takeUnretainedValue()
            guard !parser.isStopping, parser.listener?(line) == false else { return }
            parser.isStopping = true
            ts_parser_set_logger(parser.raw, TSLogger())
        }
        ts_parser_set_logger(raw, logger)
    }

    /// The caller deletes the tree.
    func parse(_ text: [UInt8]) -> OpaquePointer? {
        var input = TSInput()
        input.payload = Unmanaged.passUnretained(self).toOpaque()
        input.encoding = TSInputEncodingUTF8
        input.read = { payload, offset, _, count in
            let chunk = payload.map {
                Unmanaged<Parser>.fromOpaque($0).takeUnretainedValue().chunk(at: Int(offset))
            }
            count?.pointee = UInt32(chunk?.count ?? 0)
            return chunk?.baseAddress?.assumingMemoryBound(to: CChar.self)
        }
        return withExtendedLifetime(self) {
            text.withUnsafeBytes { bytes in
                source = bytes
                return ts_parser_parse(raw, nil, input)
            }
        }
    }

    /// A line feed follows the cut, because some grammars' scanners look for one past the end for
    /// ever.
    private func chunk(at offset: Int) -> UnsafeRawBufferPointer {
        if cut == nil, isStopping || ContinuousClock.now > deadline {
            (cut, isStopping) = (offset, true)
        }
        if offset == cut { return UnsafeRawBufferPointer(start: Self.lineFeed.utf8Start, count: 1) }
        let isNearLog = listener != nil && offset + Self.chunkBytes >= logStart ?? 0
        let size = isNearLog ? Self.chunkBytesWhileListening : Self.chunkBytes
        if let logStart, offset + size >= logStart { startLog() }
        let end = min(cut ?? source.count, source.count)
        return UnsafeRawBufferPointer(rebasing: source[min(offset, end)..<min(offset + size, end)])
    }
}
