"""A language's code, from any of the ways in which a row or a user may name it."""

import re
from collections.abc import Iterable
from functools import cache

from voiceprobe.tools_registry.errors import VoiceprobeError

UNSTATED_LANGUAGES = ("", "auto", "und", "unknown", "mul", "mixed")
# Whisper's languages: its code, then ISO 639's other codes, the English name and the native one.
_LANGUAGES = """
af afr afrikaans; am amh amharic; ar ara arb arabic العربية; as asm assamese; az aze azerbaijani;
ba bak bashkir; be bel belarusian; bg bul bulgarian български; bn ben bengali bangla;
bo bod tib tibetan; br bre breton; bs bos bosnian; ca cat catalan català; cs ces cze czech čeština;
cy cym wel welsh cymraeg; da dan danish dansk; de deu ger german deutsch; el ell gre greek ελληνικά;
en eng english; es spa spanish castilian español espanol; et est estonian eesti; eu eus baq basque;
fa fas per pes persian farsi فارسی; fi fin finnish suomi; fo fao faroese;
fr fra fre french français francais; gl glg galician; gu guj gujarati; ha hau hausa; haw hawaiian;
he iw heb hebrew עברית; hi hin hindi हिन्दी हिंदी; hr hrv croatian hrvatski; ht hat haitian;
hu hun hungarian magyar; hy hye arm armenian; id ind indonesian indonesia; is isl ice icelandic;
it ita italian italiano; ja jpn japanese 日本語; jw jv jav javanese; ka kat geo georgian;
kk kaz kazakh; km khm khmer; kn kan kannada; ko kor korean 한국어; la lat latin;
lb ltz luxembourgish; ln lin lingala; lo lao; lt lit lithuanian; lv lav latvian; mg mlg malagasy;
mi mri mao maori; mk mkd mac macedonian; ml mal malayalam; mn mon mongolian; mr mar marathi;
ms msa may malay; mt mlt maltese; my mya bur burmese; ne nep nepali;
nl nld dut dutch flemish nederlands; nn nno nynorsk; no nb nor nob norwegian norsk bokmål;
oc oci occitan; pa pan punjabi; pl pol polish polski; ps pus pashto;
pt por portuguese português portugues; ro ron rum romanian română; ru rus russian русский;
sa san sanskrit; sd snd sindhi; si sin sinhala; sk slk slo slovak; sl slv slovenian slovene;
sn sna shona; so som somali; sq sqi alb albanian; sr srp serbian; su sun sundanese;
sv swe swedish svenska; sw swa swh swahili; ta tam tamil; te tel telugu; tg tgk tajik;
th tha thai ไทย; tk tuk turkmen; tl tgl fil tagalog filipino; tr tur turkish türkçe; tt tat tatar;
uk ukr ukrainian українська; ur urd urdu; uz uzb uzbek; vi vie vietnamese việt; yi yid yiddish;
yo yor yoruba; yue cantonese; zh zho chi cmn chinese mandarin 中文 普通话
"""
_LONGEST_CODE = 3


@cache
def _codes() -> dict[str, str]:
    return {name: names[0] for names in map(str.split, _LANGUAGES.split(";")) for name in names}


def language_code(language: str) -> str:
    """`zh` for `zh-CN`, `zho` and `Mandarin Chinese`. One that is not listed keeps its name."""
    first, *others = re.split(r"[-_\s(),]+", language.strip().lower())
    names = [first, *(name for name in others if min(len(first), len(name)) > _LONGEST_CODE)]
    return next(filter(None, map(_codes().get, names)), first)


def is_language(code: str) -> bool:
    """A model may know a code that is not listed here, but no other name."""
    return bool(re.fullmatch("[a-z]{2,3}", code))


def unknown_language(who: str, language: str, known: Iterable[str] = ()) -> VoiceprobeError:
    listed = ", ".join(sorted(known))
    way_out = f"Use one of: {listed}." if listed else "Name it by its code, such as de or pt-BR."
    return VoiceprobeError(f"{who} has no language {language!r}. {way_out}")
