"""Makes the benchmark's inputs from one UTF-8 text: the same words in other shapes, scripts and containers."""

import csv
import gzip
import html
import json
import random
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import opencc
import xlsxwriter
import zstandard
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

ENGLISH = "The quick release of version 3.5 didn't fix the slow start-up, said Anna; it cost 12,800. "
MARKUP = ["", "[泪][泪]", "[doge]", "//@路人{}:同意", "回复@读者{}:", " http://t.cn/A6x{}", "<br/>&nbsp;", "哈哈哈哈哈"]
WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def kinds_of_text(text: str) -> dict[str, str]:
    lines = text.split("\n")
    return {
        "Traditional": opencc.OpenCC("s2tw").convert(text),
        "half English": "\n".join(line[: len(line) // 2] + ENGLISH * (len(line) // 62) for line in lines),
        "a clause per line": re.sub("([，。！？])", "\\1\n", text),
        "hard-wrapped": "\n".join(line[at : at + 36] for line in lines for at in range(0, len(line), 36)),
    }


def many_words(text: str, count: int) -> str:
    """A list of strings that all occur in the text, which is harder than a list of words that mostly do not."""
    chance, words = random.Random(1), set()
    for _ in range(20 * count):
        word = text[(at := chance.randrange(len(text))) : at + chance.choice((3, 3, 4))]
        if len(words) < count and re.fullmatch("[一-鿿]+", word):
            words.add(word)
    return "\n".join(sorted(words))


def write_comments(text: str, plain: Path, marked: Path) -> None:
    """Two tables of as many bytes: a comment for each sentence, up to a million, and the same with markup on most."""
    chance, sentences = random.Random(1), re.findall("[^。！？\\s]{5,60}[。！？]", text)
    with plain.open("w", encoding="utf-8", newline="") as one, marked.open("w", encoding="utf-8", newline="") as other:
        tables = csv.writer(one), csv.writer(other)
        for table in tables:
            table.writerow(["time", "shop", "stars", "text"])
        for number, sentence in enumerate(sentences[:1_000_000]):
            markup = chance.choice(MARKUP).format(chance.randrange(50_000))
            filler = text[(at := chance.randrange(len(text))) : at + len(markup.encode()) // 3].replace("\n", "")
            fields = [1_600_000_000 + 90 * number, chance.randrange(100_000), chance.randint(1, 5)]
            for table, addition in zip(tables, (filler, markup), strict=True):
                table.writerow([*fields, sentence + addition])


def containers(text: str, folder: Path) -> Iterator[tuple[str, Path]]:
    """Writes the text in each input format, and yields the format's name and the file."""
    lines = [line for line in re.sub("[\x00-\x09\x0b-\x1f]", "", text).split("\n") if line.strip()]
    escaped = [html.escape(line) for line in lines]
    paragraphs = [f"<p>{line}</p>\n" for line in escaped]
    for name, suffix, contents in [
        ("GBK", "gbk.txt", text.encode("gb18030")),
        ("UTF-16", "utf16.txt", text.encode("utf-16")),
        ("gzip", "txt.gz", gzip.compress(text.encode(), 6)),
        ("zstd", "txt.zst", zstandard.compress(text.encode())),
        ("JSON Lines", "jsonl", "\n".join(json.dumps({"text": line}, ensure_ascii=False) for line in lines).encode()),
        ("HTML", "html", f"<html><body>{''.join(paragraphs)}</body></html>".encode()),
        ("SRT", "srt", "".join(f"1\n00:00:01,000 --> 00:00:02,000\n{line}\n\n" for line in lines).encode()),
    ]:
        (path := folder / f"text.{suffix}").write_bytes(contents)
        yield name, path

    with (path := folder / "text.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(lines)])
    yield "CSV", path

    with xlsxwriter.Workbook(path := folder / "text.xlsx", {"strings_to_formulas": False}) as workbook:
        workbook.add_worksheet().write_column(0, 0, ["text", *(line[:30_000] for line in lines)])
    yield "xlsx", path

    with zipfile.ZipFile(path := folder / "text.docx", "w", zipfile.ZIP_DEFLATED) as docx:
        body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in escaped)
        docx.writestr(
            "word/document.xml", f'<w:document xmlns:w="{WORD_NAMESPACE}"><w:body>{body}</w:body></w:document>'
        )
    yield "DOCX", path

    write_epub(path := folder / "text.epub", [paragraphs[at : at + 200] for at in range(0, len(paragraphs), 200)])
    yield "EPUB", path

    write_pdf(path := folder / "text.pdf", lines)
    yield "PDF", path

    (path := folder / "files").mkdir()
    size = -(-len(lines) // 10_000)
    for at in range(0, len(lines), size):
        (path / f"{at}.txt").write_text("\n".join(lines[at : at + size]), "utf-8")
    yield "up to 10,000 files", path


def write_pdf(path: Path, lines: list[str]) -> None:
    rows = [line[at : at + 42] for line in lines for at in range(0, len(line), 42)]
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    pdf = Canvas(str(path), pageCompression=1)
    for first in range(0, len(rows), 50):
        page = pdf.beginText(45, 790)
        page.setFont("STSong-Light", 12)
        page.textLines(rows[first : first + 50])
        pdf.drawText(page)
        pdf.showPage()
    pdf.save()


def write_epub(path: Path, pages: list[list[str]]) -> None:
    items = "".join(f'<item id="p{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n in range(len(pages)))
    spine = "".join(f'<itemref idref="p{n}"/>' for n in range(len(pages)))
    root = '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as epub:
        epub.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        epub.writestr("META-INF/container.xml", f"<container><rootfiles>{root}</rootfiles></container>")
        package = f"<metadata/><manifest>{items}</manifest><spine>{spine}</spine>"
        epub.writestr("book.opf", f'<package version="3.0">{package}</package>')
        for number, page in enumerate(pages):
            epub.writestr(f"{number}.xhtml", f"<html><body>{''.join(page)}</body></html>")
