import BookModel
import Foundation
import Host

/// The images and linked files of the single file, each of which is written out once.
///
/// A chapter first gets a placeholder for each URL. `replacePlaceholders` then gives a file that is
/// used once its own `data:` URL. HTML cannot share one between images, so a repeated image is
/// filled in by a style, which needs no script.
final class EmbeddedResources {
    private struct File {
        var resource: Resource
        var uses = 0
        /// The id of the first link to it. The other links lead there until a script gives them its
        /// URL.
        var linkID: String?
    }

    private struct ImageRule: Hashable {
        var file: Int
        /// The query of a `<source>`, or nothing for the image itself.
        var media: String?
    }

    static let script = """
        for (const link of document.querySelectorAll('a[download][href^="#"]')) {
          link.href = document.getElementById(decodeURIComponent(link.hash.slice(1))).href;
        }
        """
    private static let placeholderPrefix = "pb-carried:"
    /// A smaller file costs about as much to share as to repeat.
    private static let smallestShared = 512
    private static let emptyImage =
        "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E"

    private var files: [File] = []
    private var numbers: [ContentHash: Int] = [:]
    private var rules: [ImageRule: Int] = [:]

    func placeholder(for resource: Resource) -> String {
        let hash = ContentHash(resource.bytes)
        let number = numbers[hash] ?? files.count
        if numbers.updateValue(number, forKey: hash) == nil {
            files.append(File(resource: resource))
        }
        files[number].uses += 1
        return Self.placeholderPrefix + String(number)
    }

    /// Call it once all placeholders have been created.
    func replacePlaceholders(in article: inout Element) {
        article.update { element in
            if element.name == "picture" { share(picture: &element) }
            if element.name == "img", let file = sharedFile(element["src"]) {
                addRule(ImageRule(file: file), to: &element)
                element["src"] = Self.emptyImage
            }
            if element.name == "a", let file = sharedFile(element["href"]) {
                share(file, link: &element)
            }
            for attribute in ["src", "srcset", "href"] {
                if let file = self.file(element[attribute]) {
                    element[attribute] = files[file].resource.dataURL
                }
            }
        }
    }

    /// A source's rule comes after every image's, so that it wins.
    var styles: String {
        rules.sorted {
            ($0.key.media == nil ? 0 : 1, $0.value) < ($1.key.media == nil ? 0 : 1, $1.value)
        }
        .map { rule, number in
            let style =
                ".pb-image-\(number) { content: url(\"\(files[rule.file].resource.dataURL)\"); }"
            return (rule.media.map { "@media \($0) { \(style) }" } ?? style) + "\n"
        }.joined()
    }

    /// A style overrules the browser's choice among sources, so either all of them become styles or
    /// none does.
    private func share(picture: inout Element) {
        let parts = picture.elements
        guard var image = parts.last,
            parts.contains(where: { sharedFile($0["srcset"] ?? $0["src"]) != nil })
        else {
            return
        }
        for source in parts.dropLast().reversed() {
            let media = source["media"] ?? "all"
            guard let file = file(source["srcset"]),
                media.wholeMatch(of: /[\w\s():,.<>=-]+/) != nil,
                media.count(where: { $0 == "(" }) == media.count(where: { $0 == ")" })
            else { continue }
            addRule(ImageRule(file: file, media: media), to: &image)
        }
        picture.children = [.element(image)]
    }

    private func share(_ file: Int, link: inout Element) {
        if let first = files[file].linkID {
            link["href"] =
                "#"
                + (first.addingPercentEncoding(withAllowedCharacters: .urlFragmentAllowed) ?? first)
        } else {
            link["id"] = link["id"] ?? "pb-file-\(file)"
            files[file].linkID = link["id"]
        }
    }

    private func addRule(_ rule: ImageRule, to image: inout Element) {
        let number = rules[rule] ?? rules.count
        rules[rule] = number
        image.addClass("pb-image-\(number)")
    }

    private func file(_ url: String?) -> Int? {
        guard let url, url.hasPrefix(Self.placeholderPrefix) else { return nil }
        return Int(url.dropFirst(Self.placeholderPrefix.count))
    }

    private func sharedFile(_ url: String?) -> Int? {
        file(url).flatMap {
            files[$0].uses > 1 && files[$0].resource.bytes.count >= Self.smallestShared ? $0 : nil
        }
    }
}
