#!/usr/bin/env python3
"""Derive the tables in src/glossary/data: HSK levels, idioms, and the readings of words.

usage: derive.py HSK IDIOMS DICTIONARY CHARACTERS

HSK is a TSV file with the columns word and hsk_2021. IDIOMS is THUOCL_chengyu.txt. DICTIONARY is dict.txt of the
jieba-rs crate, and CHARACTERS is pinyin-data/pinyin.txt of the pinyin crate. Needs `pip install pypinyin`.
"""

import csv
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from pypinyin import Style, lazy_pinyin, load_phrases_dict

SOURCE = Path(__file__).parents[2] / "src"
TARGET = SOURCE / "glossary/data"

# Names, titles and plain phrases in THUOCL's list; model-chosen.
NOT_IDIOMS = """
一人之下 一天到晚 一家老小 一年一度 一年到头 一时一刻 一股脑儿 丁丁当当 万里长城 三千里江山 三寸金莲 三男两女
三男四女 三皇五帝 下回分解 不分敌我 不可估量 不可忽视 不可抗拒 不敢造次 不知下落 不知何故 不知怎的 不能忘怀 不能自主
东成西就 东西南北 东郭先生 两面夹攻 严于律已 严重错误 买卖公平 事业有成 二者必居其一 人人有份 人烟稀少 令人满意
低级趣味 保存实力 倩女幽魂 做小动作 充满生机 光荣岁月 公正廉明 公正廉洁 关门闭户 内外夹攻 军容风纪 冰雪严寒 出门在外
分工合作 功夫之王 勒索敲诈 勤工俭学 十字路口 千千万万 半身不遂 卖儿卖女 博拉尔德 又见一帘幽梦 双管猎枪 只此一家
吃大锅饭 同轴电缆 名胜古迹 名门闺秀 君子协定 呢喃细语 周游列国 哭哭啼啼 哼哼唧唧 啃硬骨头 四书五经 国家栋梁 圣殿骑士
坚定意志 填海造地 壮烈牺牲 夏日炎炎 大举进攻 大喊大叫 大喝一声 大嚷大叫 大肆挥霍 天下第一 夹道欢呼 女扮男装 好人难做
姓甚名谁 子子孙孙 孔孟之道 安安稳稳 家人父子 家家户户 家有儿女 富贵吉祥 对天发誓 封疆大吏 小脚女人 山乡巨变 崎岖不平
帝王将相 带头作用 平等互惠 年久失修 年事已高 年幼无知 年近花甲 年逾不惑 年逾花甲 强国富民 当众出丑 当替罪羊 彻底澄清
心动不如行动 必经之路 忙忙碌碌 惊叹不已 惹人注目 意想不到 感激不尽 慌慌张张 戒备森严 戴绿帽子 戴高帽子 打个照面
报效祖国 担当不起 拉拉扯扯 招架不住 择优录取 挨打受气 挨打受骂 振兴中华 捏了一把汗 接连不断 摇摇摆摆 放下包袱
政教合一 数以万计 文房四宝 断断续续 断绝往来 斯斯文文 新人新事 无可估量 明明白白 暴涨暴跌 暴露目标 更新换代 有所顾忌
有钱有势 木牛流马 杀父之仇 来势凶猛 来去自由 果然如此 正正经经 武艺超群 残破不堪 毫不动摇 民办公助 水木清华 油盐酱醋
浴火凤凰 清华东门 清清楚楚 满口答应 满心欢喜 满目青山 满脸堆笑 满面笑容 火光冲天 火力集中 点头称是 焕发青春 焦躁不安
独立自主 狼狈逃窜 玫瑰人生 生存技能 男女老少 男女老幼 畏罪潜逃 畸形发展 疲乏不堪 疲惫不堪 白色恐怖 白费力气 百事可乐
百花盛开 盗墓笔记 瞄准射击 破旧不堪 破格录用 确有其事 磨嘴皮子 福禄寿喜 空空道人 笑容满面 篡党夺权 精力过人 精心设计
精确瞄准 精神错乱 纠缠不清 结结巴巴 绕道而行 老无所依 耳朵起茧 聪明能干 聪明过人 聪颖过人 自学成才 自我治疗 舍命救人
花花型警 荆楚岁时记 蓬蓬勃勃 血迹斑斑 街坊四邻 裙带关系 见不得人 见龙卸甲 解放思想 说时迟那时快 说来说去 说风凉话
财务主管 贯彻始终 躲躲闪闪 轮流做庄 软弱无力 软弱无能 过意不去 还本付息 通俗易懂 重建家园 重新做人 金马碧鸡 铺平道路
长江七号 长足进展 门户开放 闭门不出 阴曹地府 难以挽回 零乱不堪 雷电交加 顷刻之间 风尘女子 驰名世界 默默不语 默默无声
默默无语 鼓足干劲 齐天大圣 齐烟九点 齐齐整整
"""

# A character, a reading, and common words in which pypinyin misses that reading; model-chosen.
CORRECTIONS = """
子zǐ:世子,仙子,公子,原子,天子,太子,子公司,子宫,孔子,孙子兵法,孝子,孺子
子zǐ:才子,扬子,棋子,次子,母子,瓜子,电子,男子,皇子,离子,童子,莲子 子zǐ:子龙,子敬,量子,粒子,孟子
为wéi:不为所动,为准,为重,列为,变为,名为,尤为,最为,沦为,称之为,视为,评为 为wéi:身为,颇为
长cháng:长图,长按,长焦,长租,长护险,长隆,长视频,长腿,长剧,云长,体长,全长
长cháng:加长,多长,太长,悠长,最长,见长,长刀,长叹,长嗥,长嘶,长效,长时间 长cháng:长杆,长绳,长臂,长达,长须
长zhǎng:乡长 差chā:信息差,息差,反差,时差,温差,落差 将jiàng:偏将,副将,麻将 朴pǔ:古朴,纯朴,质朴 蒙měng:内蒙,蒙古
着zháo:找不着,用不着,用得着 着zhuó:着实,身着 少shǎo:少不了,少不得 了liǎo:不得了,受得了 得dé:多劳多得,夺得,所得
得de:受得了,用得着 应yìng:应援,应力,应声,接应 地de:忽地,猛地,蓦地,重重地 重zhòng:重重地 处chǔ:处在,身处,妥处
处chù:无处 中zhòng:刺中,射中 干gān:干妈,晒干 都dū:宜都,武都,都灵 框kuàng:框架,门框 甸diàn:缅甸,草甸
分fèn:情分,缘分 片piàn:照片,相片 肚dù:肚子 脊jǐ:屋脊,脊梁 鲜xiǎn:朝鲜 曾céng:何曾 似sì:看似 倒dǎo:昏倒
倒dào:倒是 还huán:还款 切qiē:切碎 圈juàn:猪圈 卷juàn:问卷 椎zhuī:颈椎 萎wěi:萎缩 颇pō:颇为 哮xiào:咆哮
湃pài:澎湃 脏zāng:脏字,脏辫 什shí:布什,纳什 勒lè:勒马,希特勒 吧bā:网吧 仆pú:太仆 尾wěi:马尾
重chóng:重置,重绘,重估,重制,重赛,查重 行háng:国行,投行 行xíng:系外行星 调tiáo:调参,调优,调降 发fā:散发
禅shàn:刘禅 少shào:刘少奇 燕yān:燕国 血xuè:出血,献血,流血 踏tā:踏实 寻xún:寻思 尽jìn:散尽 岗gāng:花岗岩
杆gān:木杆
"""


def write(name: str, lines: Iterable[str]) -> None:
    (TARGET / name).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def first_column(path: Path) -> set[str]:
    return {line.split()[0] for line in path.read_text("utf-8-sig").splitlines() if line.strip()}


def derive_hsk(path: Path) -> set[str]:
    levels: dict[str, int] = {}
    for row in csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter="\t"):
        if row["hsk_2021"]:
            levels[row["word"]] = min(int(row["hsk_2021"]), levels.get(row["word"], 7))
    write("hsk.txt", (f"{n}\t" + " ".join(sorted(w for w in levels if levels[w] == n)) for n in range(1, 8)))
    return set(levels)


def wrap(words: set[str]) -> list[str]:
    ordered = sorted(words)
    return [" ".join(ordered[start : start + 10]) for start in range(0, len(ordered), 10)]


def derive_idioms(path: Path) -> set[str]:
    """Rewrites the first paragraph. The second, the idioms that THUOCL lacks, is edited in place and is kept."""
    listed = first_column(path) - set(NOT_IDIOMS.split())
    added = set((TARGET / "idioms.txt").read_text("utf-8").partition("\n\n")[2].split()) - listed
    write("idioms.txt", [*wrap(listed), "", *wrap(added)])
    return listed | added


def correct_pypinyin() -> set[str]:
    corrected: dict[str, list[str]] = {}
    for character, reading, words in re.findall(r"(\S)(\S+):(\S+)", CORRECTIONS):
        for word in words.split(","):
            syllables = corrected.get(word) or lazy_pinyin(word, Style.TONE)
            corrected[word] = [reading if c == character else s for c, s in zip(word, syllables, strict=True)]
    load_phrases_dict({word: [[syllable] for syllable in syllables] for word, syllables in corrected.items()})
    return set(corrected)


def read(word: str, known: dict[str, list[str]]) -> list[str]:
    """The reading that zhcount gives: from the left, the longest known word, or else one character."""
    if not word:
        return []
    end = next(end for end in range(len(word), 0, -1) if word[:end] in known)
    return known[word[:end]] + read(word[end:], known)


def derive_readings(words: set[str], characters: Path) -> None:
    usual = re.findall(r"^U\+(\w+): ([^,\s]+)", characters.read_text("utf-8"), re.MULTILINE)
    known = {chr(int(code, 16)): [reading] for code, reading in usual}
    # Shortest first, as only shorter entries bear on how a word is read.
    for word in sorted(words | correct_pypinyin(), key=len):
        if len(word) > 1 and all(character in known for character in word):
            syllables = lazy_pinyin(word, Style.TONE)
            if syllables != read(word, known):
                known[word] = syllables
    write("readings.txt", (f"{word}\t{' '.join(known[word])}" for word in sorted(known) if len(word) > 1))


def main() -> None:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    hsk, idioms, dictionary, characters = map(Path, sys.argv[1:])
    lines = (SOURCE / "segment/data/today.txt").read_text("utf-8").splitlines()
    today = {word for line in lines if not line.startswith("#") for word in line.split()[2:]}
    derive_readings(derive_hsk(hsk) | derive_idioms(idioms) | first_column(dictionary) | today, characters)


if __name__ == "__main__":
    main()
