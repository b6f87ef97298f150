"""PDFs written byte by byte, for fonts that reportlab would never make."""

import zlib

GLYPH_WIDTH = 0.55  # of the font's size, for every glyph that is not an accent
ACUTE, TILDE, UNMAPPED = "\x01", "\x02", "\x03"


class RawFont:
    """A font that is not embedded, whose accents have no width and claim to be whole letters."""

    def __init__(self, acute_reads="í", name="Helvetica"):
        self.name = name
        self.reads = {1: acute_reads, 2: "ñ"} | {code: chr(code) for code in range(32, 127)}
        self.glyphs = {1: "acute", 2: "tilde", 3: "g976"}

    def encode(self, text):
        return "<" + bytes(map(self._code, text)).hex() + ">"

    def _code(self, letter):
        if letter.isascii():
            return ord(letter)
        known = [code for code, read in self.reads.items() if code > 127 and read == letter]
        code = known[0] if known else max(127, *self.reads) + 1
        self.reads[code], self.glyphs[code] = letter, f"uni{ord(letter):04X}"
        return code

    def dictionary(self, map_number):
        widths = " ".join(
            "0" if code < 3 else f"{1000 * GLYPH_WIDTH:.0f}" for code in range(1, 256)
        )
        differences = " ".join(f"{code} /{name}" for code, name in sorted(self.glyphs.items()))
        return (
            f"<< /Type /Font /Subtype /Type1 /BaseFont /{self.name} /FirstChar 1 /LastChar 255"
            f" /Widths [{widths}] /ToUnicode {map_number} 0 R /Encoding << /BaseEncoding"
            f" /WinAnsiEncoding /Differences [{differences}] >> /FontDescriptor << /Type"
            f" /FontDescriptor /FontName /{self.name} /Flags 32 /Ascent 900 /Descent -210 >> >>"
        ).encode()

    def unicode_map(self):
        pairs = "".join(
            f"1 beginbfchar <{code:02x}> <{ord(read):04x}> endbfchar\n"
            for code, read in self.reads.items()
        )
        return f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{pairs}endcmap"


def stream(content):
    packed = zlib.compress(content if isinstance(content, bytes) else content.encode())
    return b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream" % (len(packed), packed)


def raw_pdf(pages, font=None):
    """Each page is a list of (x, y, size, text), or its drawing instructions as bytes."""
    font = font or RawFont()
    contents = [
        page
        if isinstance(page, bytes)
        else "".join(
            f"BT /F {size} Tf {x:.2f} {y:.2f} Td {font.encode(text)} Tj ET\n"
            for x, y, size, text in page
        )
        for page in pages
    ]
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 612 792] >>".encode(),
        font.dictionary(4),
        stream(font.unicode_map()),
    ]
    for content in contents:
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /Resources << /Font << /F 3 0 R >> >>"
            b" /Contents %d 0 R >>" % (len(objects) + 2)
        )
        objects.append(stream(content))
    pdf, table = bytearray(b"%PDF-1.4\n"), b"0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(pdf)
        pdf += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    end = b"xref\n0 %d\n%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
    return bytes(pdf) + end % (size, table, size, len(pdf))
