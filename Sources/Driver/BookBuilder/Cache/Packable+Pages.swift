import BookModel

// The model's values that pages are made from. Every field counts, or a change to it would leave a
// page stale.

extension PageContext: Packable {
    func pack(into packer: inout Packer) {
        packer.add([url, title, number, part, editURL])
        packer.add(previous)
        packer.add(next)
        packer.add(neighbourhood)
        let sorted = targets.sorted {
            ($0.key.destination, $0.key.kind.rawValue) < ($1.key.destination, $1.key.kind.rawValue)
        }
        packer.add(sorted.map(\.key))
        packer.add(sorted.map(\.value))
        packer.add(alternates)
    }
}

extension PageAlternate: Packable {
    func pack(into packer: inout Packer) {
        packer.add(url)
        packer.add(isFallback)
    }
}

extension ContentsEntry: Packable {
    func pack(into packer: inout Packer) {
        packer.add(kind.rawValue)
        packer.add(title)
        packer.add(url)
        packer.add(externalURL)
        packer.add(number)
        packer.add(children)
    }
}

extension LinkTarget: Packable {
    func pack(into packer: inout Packer) {
        let parts: [String?] =
            switch self {
            case .page(let url, let anchor, let title): ["page", url, anchor, title]
            case .file(let url, let suffix): ["file", url, suffix]
            case .image(let url, let darkURL, let scale, let darkScale):
                ["image", url, darkURL, String(scale), String(darkScale)]
            case .missing: []
            }
        packer.add(parts)
    }
}

extension ListedPage: Packable {
    func pack(into packer: inout Packer) {
        packer.add([title, url, description, date])
        packer.add(authors)
    }
}
