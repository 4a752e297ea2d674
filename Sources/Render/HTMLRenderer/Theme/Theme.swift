import BookModel

/// The built-in templates, assets and words, with a book's own files in their place.
package struct Theme: Sendable {
    package let words: Words
    let templates: Templates
    let language: String
    /// By their names in the assets folder.
    private let assets: [String: [UInt8]]

    private static let assetFolder = "assets/"

    /// A broken file is reported, and the built-in one is used instead.
    ///
    /// - Parameters:
    ///   - overrides: The book's files, by their paths in `folder`.
    ///   - folder: Where they are in the book, for findings.
    package static func load(
        overrides: [(name: String, bytes: [UInt8])], folder: String, language: String
    )
        -> (theme: Theme, findings: [Diagnostic])
    {
        var findings: [Diagnostic] = []
        var assets: [String: [UInt8]] = [:]
        var texts: [String: String] = [:]
        for (name, text) in EmbeddedFiles.all where name.hasPrefix(assetFolder) {
            assets[String(name.dropFirst(assetFolder.count))] = Array(text.utf8)
        }
        let wordFiles = Words.files(for: language)
        for (name, bytes) in overrides {
            let file = Path.join(folder, name)
            if name.hasPrefix(assetFolder) {
                let asset = String(name.dropFirst(assetFolder.count))
                do {
                    // A byte-order mark would break the first rule of a file that follows another.
                    assets[asset] =
                        JoinedAssets.isPart(asset)
                        ? Array(try String(source: bytes, file: file).utf8) : bytes
                } catch {
                    findings.append(error)
                }
            } else if Templates.name(ofFile: name) != nil || wordFiles.contains(name.lowercased()) {
                do { texts[name] = try String(source: bytes, file: file) } catch {
                    findings.append(error)
                }
            } else if let finding = misplacement(of: name, in: folder) {
                findings.append(finding)
            }
        }

        var words = Words(language: language)
        for wanted in wordFiles {
            guard let name = texts.keys.sorted().first(where: { $0.lowercased() == wanted }),
                let text = texts[name]
            else { continue }
            findings += words.add(text, file: Path.join(folder, name))
        }
        let templates = Templates(overrides: texts, folder: folder)
        let theme = Theme(words: words, templates: templates, language: language, assets: assets)
        return (theme, findings + templates.findings)
    }

    package var isRightToLeft: Bool { BookLanguage.isRightToLeft(language) }

    /// The assets as a site has them: the styles and scripts joined, and the rest as they are.
    package var publishedAssets: [SiteFile] {
        let joined = JoinedAssets.parts.mapValues {
            Array(JoinedAssets.joining($0.map(asset)).utf8)
        }
        return joined.merging(assets.filter { !JoinedAssets.isPart($0.key) }) { $1 }.sorted {
            $0.key < $1.key
        }
        .map { SiteFile(url: SiteURL.themeFolder + $0.key, bytes: $0.value) }
    }

    /// A text file of the assets folder; empty if there is none.
    package func asset(_ name: String) -> String {
        String(decoding: assets[name] ?? [], as: UTF8.self)
    }

    /// The styles of a chapter inside an element of the class `pb-prose`, without the site's
    /// chrome.
    package func contentStyles(for medium: ContentOptions.Medium) -> String {
        let styles = JoinedAssets.joining(
            (JoinedAssets.contentStyles + [JoinedAssets.customStyles]).map(asset))
        // Reading systems are years behind browsers, and bring their own dark colours.
        return medium == .epub ? LightStyles.resolving(styles) : styles
    }

    /// A built-in file's name in the wrong folder would otherwise have no effect and no message.
    private static func misplacement(of name: String, in folder: String) -> Diagnostic? {
        guard EmbeddedFiles.all[name] == nil,
            let builtIn = EmbeddedFiles.all.keys.sorted().first(where: {
                Path.name(of: $0) == Path.name(of: name)
            })
        else { return nil }
        return Diagnostic(
            .template, "this file replaces nothing where it is",
            at: SourceSpan(file: Path.join(folder, name)),
            fix: Fix("move it to \(Path.join(folder, builtIn))"), isGuess: true)
    }
}
