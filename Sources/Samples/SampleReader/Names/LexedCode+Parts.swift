import BookModel

// Finds the declarations of types, and what adds members to them.
extension LexedCode {
    /// The part that this lexeme names or introduces, if any.
    func part(at index: Int) -> Outline.Part? {
        let lexeme = lexemes[index]
        if lexeme.colour == .typeDeclaration, lexeme.isWord { return declaration(named: index) }
        guard lexeme.kind == .keyword,
            lexeme.parent == Lexeme.none || self[lexeme.parent].kind == .brace
        else { return nil }
        if word(at: index, means: .extends) { return extensionBlock(at: index) }
        return rules.typePosition == .after ? methodWithReceiver(at: index) : nil
    }

    private func declaration(named name: Int) -> Outline.Part {
        let header = header(from: name + 1)
        var part = Outline.Part(
            name: name, extent: annotatedStart(of: name)..<header.end, body: header.body,
            supertypes: header.names)
        if rules.typePosition == .after, let body = header.body {
            part.supertypes += embeddedTypes(in: body)
        }
        return part
    }

    /// `extension Gate: Barrier {`, or `impl Barrier for Gate {`.
    private func extensionBlock(at keyword: Int) -> Outline.Part? {
        let before = self[keyword - 1].kind
        guard before != .arrow, before != .colon || self[keyword].startsLine else { return nil }
        let header = header(from: keyword + 1)
        guard let body = header.body else { return nil }
        let target = (keyword..<body).first { word(at: $0, is: "for") } ?? keyword
        guard let name = header.names.first(where: { $0 > target }) else { return nil }
        return Outline.Part(
            name: name, extent: annotatedStart(of: keyword)..<header.end, body: body,
            supertypes: header.names.filter { $0 != name }, isExtension: true)
    }

    /// `func (gate *Gate) Raise(`. The part is only the method's name.
    private func methodWithReceiver(at keyword: Int) -> Outline.Part? {
        guard word(at: keyword, means: .declares), continuesLine(at: keyword + 1, as: .paren)
        else { return nil }
        let method = after(keyword + 1)
        guard continuesLine(at: method, as: .name), continuesLine(at: method + 1, as: .paren),
            let type = (keyword + 2..<method).last(where: {
                self[$0].kind == .name && self[$0].parent == keyword + 1
            })
        else { return nil }
        return Outline.Part(name: type, extent: method..<method + 1, isExtension: true)
    }

    /// Reads on to a type's body, and collects the names that may be supertypes.
    private func header(from start: Int) -> (names: [Int], body: Int?, end: Int) {
        var (names, index) = ([Int](), skippingGenerics(from: start))
        for _ in 0..<Self.longestSearch where continuesHeader(index) {
            switch self[index].kind {
            case .brace: return (names, index, after(index))
            case .name where self[index + 1].kind != .accessor: names.append(index)
            case .paren where rules.usesIndentation: names += baseClasses(in: index)
            default: break
            }
            index = skippingGenerics(from: after(index))
        }
        return (names, nil, index)
    }

    private func continuesHeader(_ index: Int) -> Bool {
        let (lexeme, before) = (self[index], self[index - 1].kind)
        switch lexeme.kind {
        case .semicolon, .close, .boundary: return false
        case _ where !lexeme.startsLine: return true
        case _ where rules.usesIndentation: return false
        case .brace, .colon, .comma, .other: return true
        default:
            return before == .colon || before == .comma || word(at: index, means: .inherits)
                || word(at: index - 1, means: .inherits)
        }
    }

    /// The names in Python's `(Base, metaclass=Meta)`.
    private func baseClasses(in paren: Int) -> [Int] {
        (paren + 1..<self[paren].partner).filter { index in
            let next = self[index + 1].kind
            return self[index].kind == .name && self[index].parent == paren && next != .accessor
                && next != .assign
        }
    }

    /// The types that stand alone on a line of a Go struct or interface.
    private func embeddedTypes(in body: Int) -> [Int] {
        (body + 1..<self[body].partner).filter { index in
            guard self[index].kind == .name, self[index].parent == body else { return false }
            var start = followsAccessor(index) ? index - 2 : index
            if self[start - 1].kind == .pointer, !self[start].startsLine { start -= 1 }
            let isFirst =
                self[start].startsLine || start - 1 == body || self[start - 1].kind == .semicolon
            return isFirst && self[index].colour == .type
        }
    }

    /// Where a declaration starts, with its modifiers and the lines of annotations above it.
    private func annotatedStart(of index: Int) -> Int {
        var start = statementStart(of: index)
        for _ in 0..<Self.longestSearch {
            let before = self[start - 1]
            guard before.kind != .boundary, !before.opens else { break }
            let above = statementStart(of: before.kind == .close ? before.partner : start - 1)
            let first = self[above].kind == .bracket ? above + 1 : above
            let endsStatement =
                before.kind == .semicolon
                || before.kind == .close && self[before.partner].kind == .brace
            guard self[first].kind == .annotation, !endsStatement else { break }
            start = above
        }
        return start
    }
}
