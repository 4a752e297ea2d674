import BookModel

// The model's values that the cache keeps for each chapter.

extension Reference: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(kind.rawValue)
        packer.add(destination)
    }

    init(from unpacker: inout Unpacker) {
        self.init(Kind(rawValue: unpacker.next()) ?? .link, unpacker.next())
    }
}

extension Located: Packable, Unpackable where Value: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(value)
        packer.add(span)
    }

    init(from unpacker: inout Unpacker) {
        self.init(unpacker.next(), at: unpacker.next())
    }
}

extension Anchor: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(id)
        packer.add(heading)
    }

    init(from unpacker: inout Unpacker) { self.init(id: unpacker.next(), heading: unpacker.next()) }
}

extension Token: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(Int(kind.rawValue))
        packer.add(range.lowerBound)
        packer.add(range.count)
    }

    init(from unpacker: inout Unpacker) {
        let (kind, start, length): (Int, Int, Int) = (
            unpacker.next(), unpacker.next(), unpacker.next()
        )
        self.init(Kind(rawValue: UInt8(kind)) ?? .comment, start..<start + length)
    }
}

extension LanguageTally: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(language)
        packer.add(checked)
        packer.add(highlighted)
    }

    init(from unpacker: inout Unpacker) {
        self.init(language: unpacker.next(), checked: unpacker.next(), highlighted: unpacker.next())
    }
}

extension Drawing: Unpackable {
    func pack(into packer: inout Packer) { packer.add(parts) }
    init(from unpacker: inout Unpacker) { self.init(parts: unpacker.next()) }
}

extension Drawing.Part: Unpackable {
    func pack(into packer: inout Packer) {
        let (kind, text) =
            switch self {
            case .markup(let markup): (0, markup)
            case .idPrefix: (1, "")
            case .anchorLink(let id): (2, id)
            }
        packer.add(kind)
        packer.add(text)
    }

    init(from unpacker: inout Unpacker) {
        let (kind, text): (Int, String) = (unpacker.next(), unpacker.next())
        self = kind == 0 ? .markup(text) : kind == 1 ? .idPrefix : .anchorLink(text)
    }
}
