import ByteText

/// SVG and MathML inside HTML. The HTML parser has put their names in lower case, and XML needs
/// them back.
struct ForeignMarkup {
    private static let svg = ForeignMarkup(
        namespaces: ["xmlns": Namespace.svg, "xmlns:xlink": Namespace.xlink],
        elements: """
            a circle clipPath defs desc ellipse g line linearGradient marker mask path pattern \
            polygon polyline radialGradient rect stop svg symbol text textPath title tspan use
            """,
        attributes: """
            aria-describedby aria-hidden aria-label aria-labelledby baseline-shift class clip-path \
            clip-rule color cx cy d dominant-baseline dx dy fill fill-opacity fill-rule \
            font-family font-size font-stretch font-style font-weight fx fy gradientTransform \
            gradientUnits height href id lengthAdjust marker-end marker-mid marker-start \
            markerHeight markerUnits markerWidth mask offset opacity orient patternUnits points \
            preserveAspectRatio r refX refY role rx ry startOffset stop-color stop-opacity stroke \
            stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity stroke-width \
            text-anchor text-decoration textLength transform viewBox width x x1 x2 xml:space y y1 \
            y2
            """)
    private static let math = ForeignMarkup(
        namespaces: ["xmlns": "http://www.w3.org/1998/Math/MathML"],
        elements: """
            math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow ms mspace msqrt mstyle \
            msub msubsup msup mtable mtd mtext mtr munder munderover semantics
            """,
        attributes: """
            accent alttext class columnalign columnlines columnspacing depth display displaystyle \
            fence form height id largeop linethickness lspace mathbackground mathcolor mathsize \
            mathvariant maxsize minsize movablelimits notation rowlines rowspacing rspace \
            scriptlevel separator stretchy voffset width
            """)

    private let namespaces: [String: String]
    /// Both by their names in lower case.
    private let elements: [String: String]
    private let attributes: [String: String]

    private init(namespaces: [String: String], elements: String, attributes: String) {
        func spellings(_ list: String) -> [String: String] {
            Dictionary(uniqueKeysWithValues: Set(words: list).map { ($0.lowercased(), $0) })
        }
        self.namespaces = namespaces
        self.elements = spellings(elements)
        self.attributes = spellings(attributes).merging(["xlink:href": "href"]) { $1 }
    }

    /// Nil unless this is an `svg` or a `math` element.
    static func tidied(_ root: Element, idPrefix: String) -> Element? {
        guard let language = root.name == "svg" ? svg : root.name == "math" ? math : nil,
            var tidied = language.tidied(root, idPrefix: idPrefix)
        else { return nil }
        tidied.attributes.merge(language.namespaces) { $1 }
        return tidied
    }

    private func tidied(_ written: Element, idPrefix: String) -> Element? {
        guard let name = elements[written.name] else { return nil }
        let children = written.children.compactMap { node in
            node.element.map { tidied($0, idPrefix: idPrefix).map(ExportNode.element) } ?? node
        }
        var element = Element(name, nodes: children)
        for (attribute, value) in written.attributes.sorted(by: { $0.key < $1.key }) {
            guard let spelling = attributes[attribute] else { continue }
            // The ids in an author's own drawing were given the prefix, and their uses were not.
            let lacksPrefix = value.hasPrefix("url(#") && !value.hasPrefix("url(#" + idPrefix)
            element[spelling] =
                lacksPrefix ? value.replacing("url(#", with: "url(#" + idPrefix) : value
        }
        element["style"] = written["style"].flatMap(Attributes.safeStyle)
        // EPUB has SVG 1.1, which knows only the older spelling.
        element["xlink:href"] = element.attributes.removeValue(forKey: "href")
        return element
    }
}
