import BookModel

extension SourcePosition: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(line)
        packer.add(column)
    }

    init(from unpacker: inout Unpacker) {
        self.init(line: unpacker.next(), column: unpacker.next())
    }
}

extension SourceSpan: Unpackable {
    func pack(into packer: inout Packer) {
        let span = packer.origin?.relative(self) ?? self
        packer.add(span.file)
        packer.add(span.start)
        packer.add(span.end)
    }

    init(from unpacker: inout Unpacker) {
        let span = SourceSpan(
            file: unpacker.nextString(), start: unpacker.next(), end: unpacker.next())
        self = unpacker.origin?.absolute(span) ?? span
    }
}

extension Diagnostic: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(rule.rawValue)
        packer.add(message)
        packer.add(span)
        packer.add(notes)
        packer.add(fix)
        packer.add(isGuess)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            Rule(rawValue: unpacker.next()) ?? .limit, unpacker.next(), at: unpacker.next(),
            notes: unpacker.next(),
            fix: unpacker.next(), isGuess: unpacker.next())
    }
}

extension Diagnostic.Note: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(message)
        packer.add(span)
    }

    init(from unpacker: inout Unpacker) {
        self.init(unpacker.next(), at: unpacker.next())
    }
}

extension Fix: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(message)
        packer.add(edits)
    }

    init(from unpacker: inout Unpacker) {
        self.init(unpacker.next(), edits: unpacker.next())
    }
}

extension Fix.Edit: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(span)
        packer.add(replacement)
    }

    init(from unpacker: inout Unpacker) {
        self.init(unpacker.next(), replacement: unpacker.next())
    }
}
