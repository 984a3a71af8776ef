def test_a_printed_hex_marks_what_is_read_aloud_and_what_is_hidden(guide, visit):
    page = visit(guide)
    page.emulate_media(media="print")

    def style(part, name, pseudo=None):
        script = "(node, [name, pseudo]) => getComputedStyle(node, pseudo)[name]"
        return page.locator(part).first.evaluate(script, [name, pseudo])

    assert style(".hex > .seen", "borderLeftStyle") == "solid"
    assert "Read aloud" in style(".hex > .seen", "content", "::before")
    assert style(".hex > ol > li", "borderTopStyle") == "dotted"
    assert "Hidden" in style(".hex > ol > li > p", "content", "::before")
