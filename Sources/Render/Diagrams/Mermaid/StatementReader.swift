import Foundation
import XML

/// Reads the statements of a class or sequence diagram, and skips all other lines.
///
/// merman's model has no line numbers, and a drawing is checked even where merman is not installed.
struct StatementReader {
    private var found: [(statement: Statement, line: Int)] = []
    private var line = 0
    private var openClass: String?
    /// By a participant's id. A person has none.
    private var names: [String: [String]] = [:]
    private var arrows: [SequenceArrow] = []
    /// By a participant's id, innermost last.
    private var activations: [String: [SequenceArrow.Activation]] = [:]

    /// Lines count from 0. Nil for another kind of diagram.
    static func statements(in source: String) -> [(statement: Statement, line: Int)]? {
        read(source)?.found
    }

    static func arrows(in source: String) -> [SequenceArrow] { read(source)?.arrows ?? [] }

    private static func read(_ source: String) -> StatementReader? {
        var lines = source.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            .enumerated()
            .map { (number: $0, text: $1.trimmingCharacters(in: .whitespaces)) }
            .filter { !$0.text.isEmpty && !$0.text.hasPrefix("%%") && $0.text.utf8.count <= 2_000 }[
                ...]
        if lines.first?.text == "---" {
            lines = lines.dropFirst().drop { $0.text != "---" }.dropFirst()
        }
        lines = lines.drop { $0.text.prefixMatch(of: /[a-z]\w+/) == nil || $0.text.contains(":") }
        guard let kind = lines.first?.text,
            kind.hasPrefix("classDiagram") || kind.hasPrefix("sequenceDiagram")
        else {
            return nil
        }
        var reader = StatementReader()
        for (number, text) in lines.dropFirst() {
            reader.line = number
            if kind.hasPrefix("class") {
                reader.readClassLine(text)
            } else {
                for part in unescaped(text).split(separator: ";") {
                    reader.readSequenceLine(String(part.drop(while: \.isWhitespace)))
                }
            }
        }
        return reader
    }

    /// Decodes Markdown's `\_`, Mermaid's `#95;` and `#lt;`, and HTML's `&#95;` and `&lt;`.
    private static func unescaped(_ text: String) -> String {
        text.replacing(/\\([_*~<>$#])|&?#(\d{1,7});|[&#]([A-Za-z]\w*);/) { escape in
            let numbered = escape.2.flatMap { UInt32($0) }.flatMap { Unicode.Scalar($0) }.map {
                String($0)
            }
            let named = escape.3.flatMap { CharacterReferences.text(ofName: String($0)) }
            return numbered ?? named ?? String(escape.1 ?? escape.0)
        }
    }

    private mutating func add(_ statement: Statement) {
        found.append((statement, line))
    }

    private mutating func readClassLine(_ written: String) {
        // Generic arguments, multiplicities, labels and styles say nothing that is checked.
        let text = written.replacing(/"[^"]*"|:::[\w-]+|%%.*/, with: " ").replacing(
            /\b~.*?~+(?=[\s{:(),]|$)/, with: ""
        )
        .replacing("`", with: "")
        if let owner = openClass { return readBody(text[...], of: owner) }
        if let match = text.wholeMatch(of: /class\s+([\w.$-]+)[^{]*(?:\{(.*))?/) {
            add(.type(String(match.1)))
            if let body = match.2 { readBody(body, of: String(match.1)) }
        } else if let match = text.prefixMatch(
            of:
                #/
                ([\w$]+(?:\.[\w$]+)*) \s*
                (<\||<|\*|\(\)|\bo|) (?:--|\.\.) (\|>|>|\*|\(\)|o\b|)
                \s* ([\w$]+(?:\.[\w$]+)*)
                /#.wordBoundaryKind(.simple))
        {
            readRelation(String(match.1), match.2, match.3, String(match.4))
        } else if let match = text.wholeMatch(of: /([\w.$]+)\s*:(.*)/),
            !["accTitle", "accDescr"].contains(match.1)
        {
            add(.type(String(match.1)))
            readMember(match.2, of: String(match.1))
        }
    }

    private mutating func readBody(_ text: Substring, of owner: String) {
        // `{ get set }` does not end the class.
        let body = text.replacing(/\{[^{}]*\}/, with: "")
        readMember(body.prefix { $0 != "}" }, of: owner)
        openClass = body.contains("}") ? nil : owner
    }

    private mutating func readMember(_ written: Substring, of owner: String) {
        // Annotations and generic arguments are no part of a name.
        var text = Self.unescaped(String(written))
        while let brackets = text.firstRange(of: /<[^<>]*>/) {
            text.replaceSubrange(brackets, with: " ")
        }
        let head = text.prefix { $0 != "(" && $0 != ":" && $0 != "=" }
        let words = head.matches(of: /[\w$]*\w/).map { String($0.0) }
        if !words.isEmpty {
            add(
                .member(
                    of: owner, words: text.dropFirst(head.count).isEmpty ? words : words.suffix(1)))
        }
    }

    private mutating func readRelation(
        _ left: String, _ leftEnd: Substring, _ rightEnd: Substring, _ right: String
    ) {
        add(.type(left))
        add(.type(right))
        for (sign, near, far) in [(leftEnd, left, right), (rightEnd, right, left)] {
            switch sign {
            case "<|", "|>", "()": add(.relation(.inherits, from: far, to: near))
            case "*", "o": add(.relation(.holds, from: near, to: far))
            case "<", ">": add(.relation(.uses, from: far, to: near))
            default: break
            }
        }
        if leftEnd.isEmpty, rightEnd.isEmpty { add(.relation(.touches, from: left, to: right)) }
    }

    private mutating func readSequenceLine(_ text: String) {
        if let match = text.wholeMatch(
            of: /(?:create\s+)?(participant|actor)\s+(.+?)(?:@\{.*\})?(?:\s+as\s+(.+))?/)
        {
            // A label may be `keeper: Keeper`, or `Order Service` for `OrderService`.
            let label = match.3?.replacing(/<br\s*\/?>|["\s]/, with: "").split(separator: ":").last
                .map(String.init)
            names[String(match.2)] =
                match.1 == "actor" ? [] : [label, String(match.2)].compactMap { $0 }
            return
        }
        if let match = text.wholeMatch(of: /(de)?activate\s+(.+)/) {
            return setActive(match.1 == nil, String(match.2))
        }
        // A dotted arrow, which is a reply, has a second hyphen.
        if let reply = text.prefixMatch(of: /([^:<>-]+?)\s*--(?:>>|>|x|\))\s*-/) {
            return setActive(false, String(reply.1))
        }
        guard
            let arrow = text.wholeMatch(
                of: /([^:<>-]+?)\s*-(?:>>|>|x|\))\s*([+-]?)\s*([^:]+?)\s*:\s*(.*)/)
        else {
            return
        }
        let (from, to, label) = (String(arrow.1), String(arrow.3), arrow.4)
        let call = label.firstMatch(of: /([\w$]+)(?:[<~][^()]*[>~])?\(/)?.1
        arrows.append(
            SequenceArrow(
                from: names[from] ?? [from], to: names[to] ?? [to],
                member: (call ?? label.prefixMatch(of: /[\w$]+/)?.0).map(String.init),
                caller: activations[from]?.last))
        if !arrow.2.isEmpty { setActive(arrow.2 == "+", arrow.2 == "+" ? to : from) }
        guard let method = call ?? label.wholeMatch(of: /[\w$]+/)?.0 else { return }
        add(
            .call(
                from: names[from] ?? [from], to: names[to] ?? [to], method: String(method),
                hasBrackets: call != nil))
    }

    private mutating func setActive(_ isActive: Bool, _ participant: String) {
        if isActive {
            activations[participant, default: []].append(
                SequenceArrow.Activation(arrow: arrows.count - 1, method: arrows.last?.member))
        } else {
            _ = activations[participant]?.popLast()
        }
    }
}
