import SequenceAlgorithms

/// Operations on paths whose separator is `/`. None of them reads the disk.
package enum Path {
    /// Those of plain Markdown. MDX is `mdx`.
    package static let markdownExtensions = ["md", "markdown", "mdown", "mkdn", "mkd"]

    /// `path` as reached from `folder`, with `.` and `..` worked out. The folder itself is the
    /// empty path.
    package static func join(_ folder: String, _ path: String) -> String {
        let whole = path.utf8.first == slash || folder.isEmpty ? path : folder + "/" + path
        return whole.withBytes { path in
            if isNormalised(path) { return whole }
            let isAbsolute = path.first == slash
            var kept: [Slice<UnsafeBufferPointer<UInt8>>] = []
            for name in path.split(separator: slash) where !name.elementsEqual(".".utf8) {
                if !name.elementsEqual("..".utf8) {
                    kept.append(name)
                } else if let last = kept.last, !last.elementsEqual("..".utf8) {
                    kept.removeLast()
                } else if !isAbsolute {
                    kept.append(name)
                }
            }
            return (isAbsolute ? "/" : "") + kept.map { String($0) }.joined(separator: "/")
        }
    }

    /// As `join`, where a slash at the start of `path` stands for `folder` and not for the root.
    package static func rooted(_ path: some StringProtocol, at folder: String = "") -> String {
        join(folder, "./" + path)
    }

    /// The relative path from `folder` to `path`. Both start at the same root.
    package static func relative(_ path: String, from folder: String) -> String {
        let (target, origin) = (names(in: path), names(in: folder))
        let shared = target.sharedPrefixCount(with: origin)
        return (Array(repeating: "..", count: origin.count - shared) + target[shared...]).joined(
            separator: "/")
    }

    /// Whether `path` is `folder` or lies under it. Both are as `join` gives them.
    package static func isInside(_ path: String, _ folder: String) -> Bool {
        path.withBytes { path in
            folder.withBytes { folder in
                path.starts(with: folder)
                    && (path.count == folder.count || folder.last ?? slash == slash
                        || path[folder.count] == slash)
            }
        }
    }

    /// What follows `folder` in `path`, if it is in there.
    package static func below(_ folder: String, _ path: String) -> String? {
        guard isInside(path, folder) else { return nil }
        let start = folder.isEmpty ? 0 : folder.utf8.count + 1
        return path.withBytes {
            $0.dropFirst(start).starts(with: "../".utf8) ? nil : String($0.dropFirst(start))
        }
    }

    package static func names(in path: String) -> [Substring] {
        path.utf8.split(separator: slash).map(Substring.init)
    }

    package static func folder(of path: String) -> String {
        path.withBytes { path in path.lastIndex(of: slash).map { String(path[..<max(1, $0)]) } ?? ""
        }
    }

    /// The folders that hold a relative path. The nearest is first, and the empty path last.
    package static func folders(above path: String) -> [String] {
        let names = names(in: path)
        return names.indices.reversed().map { names[..<$0].joined(separator: "/") }
    }

    package static func name(of path: String) -> String {
        path.withBytes { path in path.lastIndex(of: slash).map { String(path[($0 + 1)...]) } }
            ?? path
    }

    /// In lower case, without the dot.
    package static func fileExtension(of path: String) -> String {
        path.withBytes { path in
            extensionDot(in: path).map { String(path[($0 + 1)...]).lowercased() }
        } ?? ""
    }

    package static func droppingExtension(_ path: String) -> String {
        path.withBytes { path in extensionDot(in: path).map { String(path[..<$0]) } } ?? path
    }

    private static let slash = UInt8(ascii: "/")
    private static let dot = UInt8(ascii: ".")

    /// Whether no name is empty or starts with a dot. Nearly every path is, and a build joins tens
    /// of thousands.
    private static func isNormalised(_ path: UnsafeBufferPointer<UInt8>) -> Bool {
        var previous = slash
        for byte in path.dropFirst(path.first == slash ? 1 : 0) {
            if previous == slash, byte == slash || byte == dot { return false }
            previous = byte
        }
        return previous != slash
    }

    private static func extensionDot(in path: UnsafeBufferPointer<UInt8>) -> Int? {
        path.lastIndex { $0 == slash || $0 == dot }.flatMap { path[$0] == dot ? $0 : nil }
    }
}

// Scanning a string's bytes is several times as fast as using its views.
extension String {
    fileprivate init(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) {
        self.init(decoding: UnsafeBufferPointer(rebasing: bytes), as: UTF8.self)
    }

    fileprivate func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
        var text = self
        return text.withUTF8(body)
    }
}
