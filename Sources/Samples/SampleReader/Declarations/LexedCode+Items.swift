import BookModel
import ByteText

// Says what each statement declares.
extension LexedCode {
    private static let functionWords: Set = ["func", "fun", "fn", "def", "function"]
    private static let namespaceWords: Set = ["namespace", "mod"]
    /// A statement that starts with one of these declares nothing for the code after it.
    private static let controlWords: Set = [
        "if", "for", "foreach", "while", "guard", "switch", "with", "try", "do", "return", "throw",
        "new", "await", "delete", "echo", "defer", "go", "global", "else",
    ]

    func items(in range: Range<Int>, of parent: CodeItem? = nil, depth: Int = 0) -> [CodeItem] {
        let isInType = parent.map { $0.kind != .namespace } ?? false
        var isList = parent.map(hasList) ?? false
        return statements(in: range, isList: isList).map { statement in
            var item = self.item(statement, isInType: isInType, isInList: isList)
            if self[statement.upperBound - 1].kind == .semicolon { isList = false }
            if item.isContainer, let body = item.body, depth < Limits.nesting {
                item.members = items(in: inside(body), of: item, depth: depth + 1)
            }
            return item
        }
    }

    /// Whether the body of a type starts with entries that commas set apart.
    private func hasList(_ type: CodeItem) -> Bool {
        type.header.contains { index in
            word(at: index, is: "enum")
                || word(at: index, is: "struct") && rules.needsSemicolons
                    && rules.typePosition == .afterColon
        }
    }

    private func item(_ statement: Range<Int>, isInType: Bool, isInList: Bool) -> CodeItem {
        let start = min(endOfAnnotations(from: statement.lowerBound), statement.upperBound - 1)
        // The lexemes outside its brackets and generic arguments.
        let outer = Array(
            sequence(first: start) { max(after($0), skippingGenerics(from: $0)) }
                .prefix { $0 < statement.upperBound })
        let header = outer.prefix { ![.brace, .assign, .semicolon].contains(self[$0].kind) }
        let end = outer.dropFirst(header.count).first ?? statement.upperBound
        var item = CodeItem(kind: .statement, lexemes: statement, header: start..<end)
        let body = end < statement.upperBound && self[end].kind == .brace ? end : nil
        let keywords = header.filter { self[$0].kind == .keyword }

        if self[start].kind == .elision, statement.count <= 2 {
            item.kind = .elision
        } else if isInType, self[start].isWord, Self.accessWords.contains(text(at: start)),
            statement.count == 1 || statement.count == 2 && self[start + 1].kind == .colon
        {
            item.kind = .label
        } else if self[start].kind == .keyword, Self.controlWords.contains(text(at: start)),
            !isInType
        {
            return item
        } else if let name = header.first(where: { self[$0].colour == .typeDeclaration }),
            !header.contains(where: {
                $0 < name && self[$0].kind == .paren && self[$0 - 1].kind == .name
            })
        {
            (item.kind, item.name, item.body) = (.type, text(at: name), body)
        } else if let keyword = keywords.first(where: { Self.functionWords.contains(text(at: $0)) }
        ),
            !header.contains(where: { $0 < keyword && self[$0].kind == .name })
        {
            readFunction(&item, after: keyword)
        } else if body != nil,
            let keyword = keywords.first(where: { word(at: $0, means: .extends) }),
            let name = part(at: keyword)?.name
        {
            (item.kind, item.name, item.body) = (.extension, text(at: name), body)
        } else if body != nil,
            keywords.contains(where: { Self.namespaceWords.contains(text(at: $0)) })
        {
            let name = header.last { self[$0].kind == .name }
            (item.kind, item.name, item.body) = (.namespace, name.map(text), body)
        } else if body != nil, isInType, keywords.contains(where: { word(at: $0, is: "companion") })
        {
            // Its members are known as those of the type around it.
            (item.kind, item.body) = (.namespace, body)
        } else if header.count == 5, word(at: start + 2, is: "prototype"), self[end].kind == .assign
        {
            (item.kind, item.owner, item.name) = (.function, text(at: start), text(at: start + 4))
        } else if isImport(start, keywords: keywords) {
            let name = statement.last { self[$0].kind == .name || self[$0].kind == .quotedName }
            (item.kind, item.name) = (.import, name.map(text))
        } else if isInList, !keywords.contains(where: { word(at: $0, means: .declares) }),
            let name = header.first(where: { self[$0].kind == .name })
        {
            (item.kind, item.name, item.isListEntry) = (.variable, text(at: name), true)
        } else if let name = functionWithoutKeyword(in: header, end: end, isInType: isInType) {
            (item.kind, item.name, item.body) = (.function, text(at: name), body)
            if bytes[at: self[name].range.lowerBound - 1] == "~" {
                item.name = "~" + text(at: name)
            }
            if followsAccessor(name), !isInType {
                let owner = skippingGenerics(backFrom: name - 2)
                item.owner = self[owner].isWord ? text(at: owner) : nil
            }
        } else if let name = variable(in: header, end: end, isInType: isInType) {
            (item.kind, item.name) = (.variable, text(at: name))
        }
        return item
    }

    private func isImport(_ start: Int, keywords: [Int]) -> Bool {
        if isDirectiveLine(start) {
            return ["#include", "<?"].contains { spelling(at: start).starts(with: $0.utf8) }
        }
        let first = keywords.first { $0 <= start + 1 && word(at: $0, means: .imports) } ?? start
        // C# also starts statements with `using`.
        let usesResource =
            word(at: first, is: "using")
            && (self[first + 1].kind == .paren || word(at: first + 1, means: .declares))
        return word(at: first, means: .imports) && !usesResource
            && ![.assign, .accessor].contains(self[first + 1].kind)
    }

    /// The name may be an operator, or follow a receiver: `(till *Till) Open`, `Till.open`.
    private func readFunction(_ item: inout CodeItem, after keyword: Int) {
        let limit = item.lexemes.upperBound
        var start = keyword + 1
        if self[start + 1].isWord {
            start = self[start].kind == .pointer ? start + 1 : skippingGenerics(from: start)
        }
        if let method = part(at: keyword), method.isExtension {
            (item.owner, start) = (text(at: method.name), method.extent.lowerBound)
        }
        var end = start
        while end < limit, !self[end].opens, self[end].kind != .semicolon,
            end == start || self[end - 1].range.upperBound == self[end].range.lowerBound
        {
            let next = self[end].isWord ? skippingGenerics(from: end + 1) : end + 1
            if self[end].isWord, self[next].kind == .accessor {
                item.owner = word(at: end, means: .own) ? nil : text(at: end)
                (start, end) = (next + 1, next + 1)
            } else {
                end += 1
                if next > end { break }
            }
        }
        guard start < end else { return }
        let rest = sequence(first: end, next: after).prefix { $0 < limit }
        let headerEnd =
            rest.first { [.brace, .assign, .semicolon].contains(self[$0].kind) } ?? limit
        item.kind = .function
        item.name = String(decoding: (start..<end).flatMap(spelling), as: UTF8.self)
        item.header = item.header.lowerBound..<headerEnd
        item.body = headerEnd < limit && self[headerEnd].kind == .brace ? headerEnd : nil
    }

    /// As in `int total() {`, `constructor() {` and `init(`. `end` is the lexeme after the header.
    private func functionWithoutKeyword(in header: ArraySlice<Int>, end: Int, isInType: Bool)
        -> Int?
    {
        // `private(set) var` and `case some(Int)` declare no function.
        if rules.typePosition != .before, header.contains(where: { word(at: $0, means: .declares) })
        {
            return nil
        }
        guard let paren = header.first(where: { self[$0].kind == .paren && $0 != header.first }),
            let name = header.last(where: { $0 < paren && self[$0].isWord }),
            !header.contains(where: { $0 < paren && [.colon, .arrow].contains(self[$0].kind) })
        else { return nil }
        let hasBody = self[end].kind == .brace || header.contains { self[$0].kind == .arrow }
        // In Ruby, a call among the members is a statement.
        if isInType { return rules.usesIndentation ? nil : name }
        if word(at: name, means: .creates), hasBody, !followsAccessor(name) { return name }
        let omitsKeyword =
            rules.typePosition == .before || rules.isDynamic && !rules.usesIndentation
        return omitsKeyword && hasBody && self[name].kind == .name ? name : nil
    }

    private func variable(in header: ArraySlice<Int>, end: Int, isInType: Bool) -> Int? {
        if let keyword = header.first(where: { word(at: $0, means: .declares) }),
            !header.contains(where: { $0 < keyword && self[$0].kind == .name }),
            rules.typePosition != .before || self[keyword + 1].colour != .type
        {
            return header.first {
                $0 > keyword && self[$0].kind != .keyword && self[$0].kind != .pointer
            }
            .flatMap { self[$0].kind == .name ? $0 : nil }
        }
        let declarator = header.prefix {
            ![.colon, .arrow, .comma, .paren].contains(self[$0].kind)
        }
        let names = declarator.filter { self[$0].kind == .name }
        guard let first = names.first, let last = names.last, !followsAccessor(last),
            !declarator.contains(where: { self[$0].kind == .operator })
        else { return nil }
        if rules.typePosition == .before {
            let hasType = last != header.first && self[last - 1].kind != .operator
            let isAssigned = rules.isDynamic && header.count == 1 && self[end].kind == .assign
            return hasType || isAssigned ? last : nil
        }
        let next = self[first + 1].kind
        if isInType {
            return rules.usesIndentation && next != .assign && next != .colon ? nil : first
        }
        let declaresByAssigning =
            rules.usesIndentation || spelling(at: end).first == UInt8(ascii: ":")
        return declaresByAssigning && first == header.first && self[end].kind == .assign
            && (first + 1 == end || next == .colon) ? first : nil
    }
}
