"""The matrix and the tokens, as other tools take them."""

import pytest
from sklearn.feature_extraction.text import CountVectorizer

import zhcount

pytestmark = pytest.mark.filterwarnings("ignore::zhcount.Notice")


@pytest.fixture
def documents(lines, tmp_path):
    texts = ["\n".join(lines[start::7]) for start in range(7)] + [""]
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.txt").write_text(text, encoding="utf-8")
    return tmp_path, texts


def test_the_matrix_equals_count_vectorizer_over_our_tokens(documents):
    folder, texts = documents
    matrix = zhcount.matrix(folder, stop_common=True)
    vectorizer = CountVectorizer(analyzer=list)
    expected = vectorizer.fit_transform(zhcount.cut(zhcount.texts(texts), terms=True, stop_common=True))
    assert sorted(matrix.columns) == list(vectorizer.get_feature_names_out())
    order = [vectorizer.vocabulary_[term] for term in matrix.columns]
    assert (matrix.to_scipy() != expected[:, order]).nnz == 0


def test_the_matrix_converts_alike_to_every_frame(documents):
    matrix = zhcount.matrix(documents[0], top=30)
    columns = matrix.to_columns()
    assert matrix.to_pandas().to_dict("list") == matrix.to_polars().to_dict(as_series=False) == columns
    assert matrix.to_scipy().toarray().tolist() == [row.counts for row in matrix]
    assert matrix.sections == columns["section"]
    assert "12 of 32 columns" in matrix._repr_html_()


def test_categories_come_from_a_mapping_or_a_file(tmp_path):
    (tmp_path / "categories.txt").write_text("技术：算法、芯片\n运营：物流", encoding="utf-8")
    for categories in {"技术": ["算法", "芯片"], "运营": "物流"}, tmp_path / "categories.txt":
        matrix = zhcount.matrix(zhcount.texts("技术，算法，芯片，物流"), categories=categories, by=1)
        assert (matrix.columns, matrix[0].counts) == (["技术", "运营"], [2, 1])


def test_cut_gives_tokens_terms_or_tags():
    texts = zhcount.texts(["物流的速度！", None, "ＡＰＰ"])
    assert zhcount.cut(texts, stop=["的"]) == [["物流", "速度", "！"], [], ["ＡＰＰ"]]
    assert zhcount.cut(texts, terms=True, min_len=2) == [["物流", "速度"], [], ["app"]]
    assert zhcount.cut(texts, tags=True)[0][0] == "物流/n"


def test_a_network_is_a_square_table():
    square = zhcount.network(zhcount.texts(["a b", "a b", "a c"]), ["a", "b", "c"]).to_square()
    assert square.to_numpy().tolist() == [[0, 2, 1], [2, 0, 0], [1, 0, 0]]
    assert list(square.index) == list(square.columns) == ["a", "b", "c"]
