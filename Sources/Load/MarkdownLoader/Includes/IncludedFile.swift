import BookModel

/// A file that a chapter includes, with its named parts: mdBook's anchors and SwiftPM's snippet
/// slices.
struct IncludedFile: Sendable {
    let source: SourceFile
    let regions: Regions
    /// The lines that only mark a part, and are left out of it.
    private(set) var markerLines: Set<Int> = []
    /// An anchor may be opened more than once.
    private var parts: [String: [Range<Int>]] = [:]
    /// The line that opens each anchor whose last stretch never ends.
    private var unended: [String: Int] = [:]
    /// The ends that close nothing.
    private var strayEnds: [PartMarker] = []

    init(_ source: SourceFile) {
        self.source = source
        regions = Regions(in: source)
        findAnchors()
        findSlices()
    }

    var partNames: some Collection<String> { parts.keys }
    var allLines: Range<Int> { 1..<source.lines.count + 1 }

    /// The numbers of the lines in each stretch that `part` names. There is at least one.
    func stretches(of part: IncludeDirective.Part, includedAt span: SourceSpan) throws(Diagnostic)
        -> [Range<Int>]
    {
        let count = source.lines.count
        switch part {
        case .whole:
            return [allLines]
        case .lines(let first, let last):
            guard first >= 1, first <= last ?? first else {
                throw Diagnostic(
                    .include, "this range has no lines: they count from 1, first to last", at: span)
            }
            guard first <= count else {
                throw Diagnostic(
                    .include, "'\(source.name)' has no line \(first): its last is \(count)",
                    at: span)
            }
            return [first..<min(last ?? count, count) + 1]
        case .region(let name):
            // The lines between several regions of one name are left out later.
            if let all = regions.lines[name], let first = all.map(\.lowerBound).min(),
                let last = all.last
            {
                return [first..<last.upperBound]
            }
            throw Diagnostic(
                .include, "'\(source.name)' has no region or section named '\(name)'", at: span,
                fix: Fix(
                    "put the lines between '#region \(name)' and '#endregion' comments, "
                        + "or '--8<-- [start:\(name)]' and '--8<-- [end:\(name)]'"
                ))
        case .named(let name):
            if let stretches = parts[name] { return stretches }
            let mostToCompare = 200
            let advice = parts.count > mostToCompare ? nil : name.suggestion(among: parts.keys)
            throw Diagnostic(
                .include, "'\(source.name)' has no anchor or snippet named '\(name)'", at: span,
                fix: Fix(
                    advice
                        ?? "put the lines between 'ANCHOR: \(name)' "
                        + "and 'ANCHOR_END: \(name)' comments"
                ))
        }
    }

    /// A warning if the last stretch of `part` is an anchor's that never ends. mdBook allows that,
    /// so books rely on it.
    func missingEnd(of part: IncludeDirective.Part, includedAt span: SourceSpan) -> Diagnostic? {
        guard case .named(let name) = part, let line = unended[name] else { return nil }
        let later = strayEnds.lazy.filter { $0.line > line }.first
        let advice = later.map {
            "if 'ANCHOR_END: \($0.name)' on line \($0.line) is its end, correct that name"
        }
        return Diagnostic(
            .include, "the anchor '\(name)' never ends, so it takes the rest of '\(source.name)'",
            at: span,
            notes: [
                Diagnostic.Note("it starts here", at: SourceSpan(file: source.name, line: line))
            ],
            fix: Fix(advice ?? "end it with an 'ANCHOR_END: \(name)' comment"), isGuess: true)
    }

    private mutating func findAnchors() {
        let (starts, ends) = (
            PartMarker.all("ANCHOR:", in: source), PartMarker.all("ANCHOR_END:", in: source)
        )
        let paired = Set(starts.map(\.name)).intersection(ends.map(\.name))
        let markers =
            ends.map { (marker: $0, opens: false) } + starts.map { (marker: $0, opens: true) }
        for (marker, opens) in markers.sorted(by: { $0.marker.line < $1.marker.line }) {
            // A bare one without its other half is more likely a key or a field.
            if marker.standing == .ownComment
                || (marker.standing == .bare && paired.contains(marker.name))
            {
                markerLines.insert(marker.line)
            }
            if opens {
                unended[marker.name] = unended[marker.name] ?? marker.line
            } else if let start = unended.removeValue(forKey: marker.name) {
                parts[marker.name, default: []].append(start + 1..<marker.line)
            } else {
                strayEnds.append(marker)
            }
        }
        for (name, start) in unended {
            parts[name, default: []].append(start + 1..<allLines.upperBound)
        }
    }

    private mutating func findSlices() {
        // These two hide lines of a sample, so they stay in it.
        let slices = PartMarker.all("// snippet.", in: source).filter {
            $0.standing == .ownComment && !["hide", "show"].contains($0.name)
        }
        markerLines.formUnion(slices.map(\.line))
        let ends = slices.dropFirst().map(\.line) + [allLines.upperBound]
        for (slice, end) in zip(slices, ends) where slice.name != "end" && parts[slice.name] == nil
        {
            parts[slice.name] = [slice.line + 1..<end]
        }
    }
}
