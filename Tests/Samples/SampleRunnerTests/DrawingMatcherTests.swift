import BookModel
import SwiftFrontEnd
import Testing

@testable import SampleRunner

/// These need no compiler: the traces are written out.
@Suite struct DrawingMatcherTests {
    private static let code = """
        protocol Door {}
        struct Keeper { func admit() {} }
        struct Gate: Door { func shut() {}; func open() {} }
        """

    private var outline = ProgramOutline()

    init() throws {
        _ = outline.addProbes(
            to: MappedText(Self.code, file: "a.md"),
            found: SwiftFrontEnd.typesAndMethods(in: Array(Self.code.utf8)),
            by: try #require(RunRecipe.swift.trace))
    }

    /// Each call is the number of its method, and how deep it is.
    private func trace(_ calls: [(site: Int, depth: Int)]) -> Trace {
        let lines = calls.map {
            "1\t\($0.site)\t\t" + String(repeating: "* ", count: $0.depth) + "\n"
        }
        return Trace(reading: Array(lines.joined().utf8), of: outline)
    }

    private func finding(for lines: [String], in trace: Trace) throws -> Diagnostic? {
        let drawing = SequenceDrawing(MappedText(lines.joined(separator: "\n"), file: "a.md"))
        return DrawingMatcher(trace, of: outline).finding(for: try #require(drawing))
    }

    /// The run is `admit`, which calls `shut` twice and then `open`.
    @Test(
        arguments: [
            (["Keeper->>Gate: shut()", "Note over Gate: x", "Gate-->>Keeper: done"], nil),
            (["actor U as User", "U->>+Keeper: admit(boat)", "Keeper->>Door: open"], nil),
            (["participant k as k: Keeper", "k-)Gate: asks it to close"], nil),
            (["par", "Keeper->>Gate: open()", "and", "Keeper->>Gate: shut()", "end"], nil),
            (
                [
                    "loop each boat", "Keeper->>Gate: open()", "end",
                    "loop 99999999999999999999 times",
                ], nil
            ),
            (["Keeper->>Gate: open()", "Keeper->>Gate: shut()"], "3 after the calls above"),
            (["Keeper->>Gate: open(); Keeper->>Gate: open()"], "2 after the calls above"),
            (["loop 3 times", "Keeper->>Gate: shut()", "end"], "3 less often"),
            (["Main->>Gate: shut()"], "2 never happens"),
            (["Gate->>Keeper: asks for help"], "2 never happens"),
            (["Keeper->>Pump: fill()"], "2 no type 'Pump'"),
            (["Keeper->>Gate: init()"], "2 no constructor"),
        ] as [([String], String?)])
    func aDrawingShowsOnlyWhatHappened(lines: [String], fault: String?) throws {
        let found = try finding(
            for: ["sequenceDiagram"] + lines, in: trace([(0, 1), (1, 2), (1, 2), (2, 2)]))
        #expect(found.map { "\($0.span.start.line)" } == fault.map { String($0.prefix(1)) })
        #expect(found.map { $0.message.contains(fault?.dropFirst(2) ?? "") } ?? true)
    }

    @Test func aCallThatMayBePastTheEndOfATraceIsALimit() throws {
        let call = "1\t0\t" + String(repeating: " ", count: 100_000) + "\t*\n"
        let bytes = Array(String(repeating: call, count: 50).utf8.prefix(Trace.byteLimit))
        let lines = ["sequenceDiagram", "Main->>Gate: shut()"]
        #expect(try finding(for: lines, in: Trace(reading: bytes, of: outline))?.rule == .limit)
    }

    @Test func everyRunHoldsToItsOwnDrawing() throws {
        var seed: UInt64 = 1
        func random(_ limit: Int) -> Int {
            seed = seed &* 6_364_136_223_846_793_005 &+ 1
            return Int(seed >> 33) % limit
        }
        for _ in 0..<15 {
            var depth = 0
            let calls = (0..<1 + random(60)).map { _ in
                depth = 1 + random(min(depth + 1, 3))
                return (site: random(2), depth: depth)
            }
            let lines = SequenceWriter(trace(calls), of: outline, constructor: "init").lines
            #expect(try finding(for: lines, in: trace(calls)) == nil, "\(lines)")
        }
    }
}
