"""A long novel and a table of reviews, generated so that what the report must say of them is known."""

# Words are easier to read in one string than in a list.
# ruff: noqa: SIM905

import csv
import random
from pathlib import Path

CHAPTERS = 180
FAMILIES = [
    "沈知穗 沈伯年 沈秋禾 田小满 罗守成 周桂香 温子宽 杜秉文 何静娴 方砚秋".split(),
    "葛长顺 葛水生 葛春桃 孙大有 赵铁锚 钱满仓 吴二河 郑三帆 冯望潮 陈阿橹".split(),
    "欧阳静川 林远舟 许明经 唐若兰 韩正则 曹文渊 谢清和 宋怀瑾 梁思齐 董雨亭 萧云汀 程雁声".split(),
]
PEOPLE = [name for members in zip(*FAMILIES, strict=False) for name in members] + FAMILIES[2][10:]
LEAD = PEOPLE[0]
# Is in these chapters alone.
VISITOR, VISITS = "骆驼", range(37, 164, 9)
THINGS = "灯笼 竹篙 账本 铜钱 渡船 茶碗 雨伞 木版 烧饼 书信 斗笠 麻绳 算盘 蜡烛 棉袄 扁担 砚台 窗户 石阶 芦苇".split()
PLACES = "杭州 苏州 扬州 南京 汉口".split()
SCENES = [
    "{a}把{thing}递给{b}，说：“你先收着。”",
    "{a}问{b}为什么不去{place}，{b}没有回答。",
    "天色已晚，{a}提着{thing}回家去了。",
    "{a}笑道：“{thing}在这里。”{b}点点头。",
    "{b}看见{a}站在门口，手里拿着{thing}。",
    "过了几天，{a}从{place}回来，给{b}带了{thing}。",
]
# 周老先生 may be 周建国, or his father.
TALK = "{0}笑道：“你来了。”孙明远看着{0}，没有说话。\n{0}问孙明远：“去哪里？”\n孙明远对{0}说：“回家。”\n"
ELDER = TALK.format("周建国") * 3 + "大家都说周老先生回来了，周建国这些年不容易。\n" + TALK.format("周老先生") * 3

SHOPS = [f"河畔家用电器官方旗舰专卖店（第{number}分店）" for number in range(1, 61)]
MONTHS = ["2024-01", "2024-02", "2024-03", "2024-06", "2024-07", "2024-08"]
LONELY_MONTH = "2024-09"
UNDATED = 40
OPINIONS = [
    f"{aspect}{verdict}"
    for aspect in "质量 物流 包装 价格 外观 客服 声音 做工 颜色 尺寸 功能 效果 安装 售后 材料 手感".split()
    for verdict in "很好 不错 一般 满意 太差 还行 放心 失望 惊喜 合适 普通 优秀 糟糕 可靠 理想 出色".split()
]


def write_novel(path: Path) -> None:
    """Three families, whose members mostly meet each other, after a short preface that names only the lead."""
    choose = random.Random(1)
    weights = {name: 1 / rank**0.8 for rank, name in enumerate(PEOPLE, 1)}
    lines = [f"这本书写的是{LEAD}，{LEAD}的事情我都是从别人那里听来的，是不是这样我也不知道了。"] * 10
    for chapter in range(1, CHAPTERS + 1):
        lines.append(f"第{chapter}章 {THINGS[chapter % len(THINGS)]}记")
        for _ in range(45):
            [a] = choose.choices(PEOPLE, list(weights.values()))
            family = next(members for members in FAMILIES if a in members)
            others = [name for name in (family if choose.random() < 0.8 else PEOPLE) if name != a]
            [b] = choose.choices(others, [weights[name] for name in others])
            thing, place = choose.choice(THINGS[: 5 + chapter % 16]), choose.choice(PLACES)
            lines.append(choose.choice(SCENES).format(a=a, b=b, thing=thing, place=place))
        if chapter in VISITS:
            lines.append(f"远处来了{VISITOR}，驮着盐巴。")
    path.write_text("\n".join(lines), encoding="utf-8")


def write_reviews(path: Path) -> None:
    """Shops whose names start alike, months with a gap, a month with one review, and rows without a date."""
    choose = random.Random(2)

    def review():
        return "，".join(choose.choices(OPINIONS, [1 / (10 + rank) for rank in range(len(OPINIONS))], k=4)) + "的。"

    dates = [f"{choose.choice(MONTHS)}-{choose.randint(1, 28):02}" for _ in range(1800)] + [""] * UNDATED
    rows = [(date, SHOPS[at % len(SHOPS)], review()) for at, date in enumerate(dates)]
    rows.append((f"{LONELY_MONTH}-01", SHOPS[0], "质量，质量，还是质量。"))
    rows.append((f"{MONTHS[0]}-01", SHOPS[1], "遙控器像一塊琥珀，WiFi也快。"))
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("日期", "店铺", "评论"), *rows])
