import BookModel
import ByteText

/// Where a sample's code starts. Its facts are packed relative to this place, so that they still
/// hold when the text above the sample changes, and in a translation that has the same code.
struct SampleOrigin {
    private let file: String
    private let line: Int
    /// The positions that the names of anonymous types end in, such as `6:10` in `object at 6:10`.
    /// Each is mapped from what was packed to what it is now.
    private var movedPositions: [Substring: String] = [:]

    init(of sample: CodeSample) {
        let start = sample.code.span(at: 0)
        (file, line) = (start.file, start.start.line)
    }

    /// A span in another file, as part of a sample that is included may be, stays as it is.
    func relative(_ span: SourceSpan) -> SourceSpan {
        span.file == file ? span.moved(to: "", by: -line) : span
    }

    func absolute(_ span: SourceSpan) -> SourceSpan {
        span.file.isEmpty ? span.moved(to: file, by: line) : span
    }

    /// A name, with the present position of each anonymous type in it.
    func absolute(_ name: String) -> String {
        guard !movedPositions.isEmpty, name.hasBytes(" at ") else { return name }
        return name.replacing(/( at )(\d+:\d+)/) { $0.1 + (movedPositions[$0.2] ?? String($0.2)) }
    }

    func pack(_ declarations: [Declaration]) -> [UInt8] {
        var packer = Packer(capacity: 1 << 12)
        packer.add(line)
        packer.add(
            declarations.filter { $0.span.file == file && $0.name.hasBytes(" at ") }.map(
                \.span.start))
        packer.origin = self
        packer.add(declarations)
        return packer.bytes.withoutSpareRoom
    }

    func declarations(unpacking bytes: [UInt8]) -> [Declaration] {
        var (unpacker, origin) = (Unpacker(bytes[...]), self)
        let shift = line - Int(from: &unpacker)
        for old in [SourcePosition](from: &unpacker) where shift != 0 {
            origin.movedPositions["\(old.line):\(old.column)"] = "\(old.line + shift):\(old.column)"
        }
        unpacker.origin = origin
        return unpacker.next()
    }
}

extension SourceSpan {
    fileprivate func moved(to file: String, by lines: Int) -> SourceSpan {
        SourceSpan(
            file: file, start: SourcePosition(line: start.line + lines, column: start.column),
            end: SourcePosition(line: end.line + lines, column: end.column))
    }
}
