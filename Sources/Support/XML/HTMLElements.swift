import ByteText

/// The elements of HTML 4. libxml2 has deprecated its own table of them.
enum HTMLElements {
    /// Those that stand in a line of text.
    static let inline = Set(
        words: """
            a abbr acronym b basefont bdo big br cite code dfn em embed font i img input kbd label \
            q s samp select small span strike strong sub sup textarea tt u var
            """)

    static let all = inline.union(
        Set(
            words: """
                address applet area base blockquote body button caption center col colgroup dd del \
                dir div dl dt fieldset form frame frameset h1 h2 h3 h4 h5 h6 head hr html iframe \
                ins isindex legend li link map menu meta noframes noscript object ol optgroup \
                option p param pre script style table tbody td tfoot th thead title tr ul
                """))
}
