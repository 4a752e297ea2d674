import BookModel
import Diagrams
import HTMLRenderer
import Host
import Testing

@testable import BookBuilder

struct PackingTests {
    @Test func valuesComeBackAsTheyWent() {
        let numbers = [0, 1, 127, 128, 16_384, -1, .max, .min]
        #expect([Int](unpacking: numbers.packed[...]) == numbers)
        let texts: [String?] = [nil, "", "观察者", String(repeating: "\n", count: 300)]
        #expect([String?](unpacking: texts.packed[...]) == texts)
        let parts: [Drawing.Part] = [.markup("<g"), .idPrefix, .anchorLink("a")]
        #expect([Drawing.Part](unpacking: parts.packed[...]) == parts)
        let tokens = Token.Kind.allCases.map { Token($0, 200..<70_000) }
        #expect([Token](unpacking: tokens.packed[...]) == tokens)
    }

    @Test(arguments: [false, true])
    func aSummaryComesBackWhole(hasRareParts: Bool) {
        let span = SourceSpan(file: "a.md", line: 200, column: 3, length: 4)
        var summary = ChapterSummary(
            isLoaded: true, title: "A", anchors: [Anchor(id: "a"), Anchor(id: "b", heading: "B")],
            references: [Located(Reference(.image, "p.png"), at: span)], sampleCount: 2,
            types: [.init(name: "Pool", anchor: "pb-type-Pool")])
        if hasRareParts {
            (summary.order, summary.findings) = (1.5, [Diagnostic(.include, "gone", at: span)])
        }
        #expect(ChapterSummary(unpacking: summary.packed[...]) == summary)
    }

    /// A field that is added has its default in the example, which fails here until it is filled in
    /// and packed.
    func expectEveryFieldBack<Value: Unpackable>(of value: Value) {
        let back = Value(unpacking: value.packed[...])
        for (field, again) in zip(
            Mirror(reflecting: value).children, Mirror(reflecting: back).children)
        {
            let name = "\(Value.self).\(field.label ?? "")"
            #expect(
                !["nil", "", "0", "0.0", "false", "[]", "[:]"].contains("\(field.value)"),
                "fill in \(name)")
            #expect("\(field.value)" == "\(again.value)", "\(name) is not kept")
        }
    }

    @Test func noFieldOfACachedValueIsForgotten() {
        let (start, end) = (SourcePosition(line: 1, column: 2), SourcePosition(line: 3, column: 4))
        let (key, other) = (ContentHash(high: 1, low: 2), ContentHash(high: 3, low: 4))
        var detail = ChapterDetail(
            tokenKeys: [key], drawingKeys: [other], formulaKeys: [key], answers: [key: [7]])
        detail.fullDiagramKeys = [nil, ContentHash(of: ["full"])]
        detail.smells = [VerifiedSmell(name: "a", samples: [1], lines: [], isShown: true)]
        detail.traces = [TraceCalls(drawing: 2, samples: [1], lines: [[]])]
        detail.patterns = [VerifiedPattern(name: "a", title: "A", roles: [], samples: [1])]
        expectEveryFieldBack(of: detail)
        expectEveryFieldBack(
            of: Analysis(of: "a.md", key: key, ChapterSummary(title: "A"), detail: detail))
        expectEveryFieldBack(
            of: WrittenPages.Record(
                key: key, urls: ["a.html"], hashes: [other], postings: [7], markdownLinks: [1, 2]))
        expectEveryFieldBack(of: key)
        expectEveryFieldBack(of: start)
        let span = SourceSpan(file: "a.md", start: start, end: end)
        let (note, edit) = (Diagnostic.Note("here", at: span), Fix.Edit(span, replacement: "x"))
        expectEveryFieldBack(
            of: Diagnostic(
                Rule(smell: "own"), "bad", at: span, notes: [note], fix: Fix("mend", edits: [edit]),
                isGuess: true))
        expectEveryFieldBack(of: note)
        expectEveryFieldBack(of: edit)
        expectEveryFieldBack(of: Fix("mend", edits: [edit]))
        expectEveryFieldBack(of: span)
        expectEveryFieldBack(
            of: Located(
                Reference(.image, "p.png"), at: SourceSpan(file: "a.md", start: start, end: end)))
        expectEveryFieldBack(of: Reference(.image, "p.png"))
        expectEveryFieldBack(of: Anchor(id: "a", heading: "B"))
        expectEveryFieldBack(of: Token(.string, 1..<2))
        expectEveryFieldBack(of: Drawing(parts: [.idPrefix]))
        expectEveryFieldBack(
            of: SampleShape(
                language: "go", hash: "1", test: "run", programHash: "2",
                output: Located("3", at: span)))
        expectEveryFieldBack(of: LanguageTally(language: "go", checked: 1, highlighted: 2))
        expectEveryFieldBack(of: ChapterSummary.TypeMention(name: "A", anchor: "b"))
    }

    @Test func everyFieldOfARequestIsInItsKey() {
        expectEveryFieldToCount(
            in: HighlightRequest(language: "", code: ""),
            [{ $0.language = "a" }, { $0.code = "a" }])
        expectEveryFieldToCount(
            in: DiagramRequest(dot: ""),
            [{ $0.dot = "a" }, { $0.description = "" }, { $0.isClassDiagram = true }])
    }

    static let entry = ContentsEntry(kind: .chapter)

    /// One change for each field, so that a field that is added and not packed fails here.
    func expectEveryFieldToCount<Value: Packable>(
        in value: Value, _ changes: [(inout Value) -> Void]
    ) {
        let variants = changes.map { change in
            var changed = value
            change(&changed)
            return changed.packed
        }
        #expect(
            Set(variants + [value.packed]).count == Mirror(reflecting: value).children.count + 1)
    }

    @Test func everyFieldOfAPagesInputsIsInItsKey() {
        expectEveryFieldToCount(
            in: PageContext(url: "", title: ""),
            [
                { $0.url = "a" }, { $0.title = "a" }, { $0.number = "" }, { $0.part = "" },
                { $0.editURL = "" },
                { $0.previous = Self.entry }, { $0.next = Self.entry },
                { $0.neighbourhood = [Self.entry] },
                { $0.targets[Reference(.link, "")] = .missing }, { $0.alternates = [nil] },
            ])
        expectEveryFieldToCount(
            in: Self.entry,
            [
                { $0.kind = .part }, { $0.title = "a" }, { $0.url = "" }, { $0.number = "" },
                { $0.children = [Self.entry] }, { $0.externalURL = "" },
            ])
        expectEveryFieldToCount(
            in: PageAlternate(url: "", isFallback: false),
            [{ $0.url = "a" }, { $0.isFallback = true }])
        expectEveryFieldToCount(
            in: ListedPage(title: "", url: ""),
            [
                { $0.title = "a" }, { $0.url = "a" }, { $0.description = "" }, { $0.date = "" },
                { $0.authors = [""] },
            ])
    }
}
