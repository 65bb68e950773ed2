"""The words in the names of tables and columns, and what init knows them to mean."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.common.words import name_words, plural, singular

Words = tuple[str, ...]


def among(text: str) -> frozenset[str]:
    return frozenset(text.split())


CUSTOMERS = among(
    "account borrower buyer client customer donor guest member passenger patient patron policyholder "
    "student subscriber tenant user visitor"
)
STAFF = among(
    "agent cashier clerk coach consultant dentist doctor driver employee engineer instructor lecturer "
    "librarian manager mechanic nurse physician pilot professor rep salesperson staff teacher technician "
    "therapist trainer tutor vet waiter worker"
)
PARTIES = (
    CUSTOMERS | STAFF | among("actor author owner person player seller shipper supplier vendor volunteer")
)
"""They come and stay, so their number is not the number of those who came in a period."""
AGREEMENTS = among("contract lease licence license membership policy subscription")
BOOKINGS = among("booking reservation")
SALES = BOOKINGS | among("bill invoice order purchase receipt sale transaction")
MONEY = among(
    "bonus charge commission contribution cost deposit dividend donation expense fee fine grant payment "
    "payout pledge rebate refund reimbursement remittance revenue royalty sale tip withdrawal"
)
"""A table of this name holds amounts, so "total payments" is not a number of rows."""
DEEDS = {
    "bill": ("billed",),
    "donation": ("donated", "given", "raised"),
    "expense": ("spent",),
    "invoice": ("invoiced", "billed"),
    "payment": ("paid", "received", "collected"),
    "pledge": ("pledged",),
    "refund": ("refunded",),
}
"""What was done with the money in a table of this name, as in "the amount invoiced"."""
EVENTS = SALES | among(
    "appointment call complaint concert event flight game incident match meeting race screening session "
    "ticket tour trip visit"
)
"""They happen on a day, even where they have a name."""
PAY = among("pay salary wage")
DURATIONS = among("days hours minutes seconds")
PLANS = among("budget forecast goal quota target")
HOMES = among("city country province state town")
PLACES = HOMES | among("continent county district region territory")
KINDS = among(
    "brand category channel class department family genre industry location method segment status "
    "subcategory tier type"
)
SITES = among("branch depot office outlet shop showroom site store warehouse")
PIECES = among("bag bottle box carton case copy crate pack pair piece roll seat ticket")
"""What goods are counted in."""
PARTS = among("content detail item line position row")
NOT_SOLD = among(
    "adjustment bank basket bid buying cart claim credit deposit estimate expense fine inventory listing "
    "loan movement offer payout payroll po purchase purchasing quote refund return salary stock supplier "
    "supply transfer vendor wishlist withdrawal"
)
COPIES = among("archive backup bak copy old raw staging stg temp tmp")

_LAYERS = among("dim dimension fct fact lkp tab tbl tlkp ref stg")
_HEADERS = among("hdr header info information master mstr")
_SPELT_OUT = {
    "accnt": "account",
    "acct": "account",
    "addr": "address",
    "appt": "appointment",
    "amt": "amount",
    "avail": "available",
    "bal": "balance",
    "cnt": "count",
    "cntry": "country",
    "cust": "customer",
    "dept": "department",
    "descr": "description",
    "descript": "description",
    "disc": "discount",
    "dt": "date",
    "emp": "employee",
    "hrs": "hours",
    "loc": "location",
    "mgr": "manager",
    "mins": "minutes",
    "nbr": "number",
    "nm": "name",
    "sal": "salary",
    "comm": "commission",
    "lvl": "level",
    "mfgr": "manufacturer",
    "mkt": "market",
    "num": "number",
    "ord": "order",
    "pmt": "payment",
    "prc": "price",
    "prod": "product",
    "proj": "project",
    "promo": "promotion",
    "pymt": "payment",
    "qty": "quantity",
    "secs": "seconds",
    "sls": "sales",
    "std": "standard",
    "tot": "total",
    "typ": "type",
    "txn": "transaction",
}
_ENDINGS = {"name": 1, "date": 3, "id": 3, "no": 3, "pct": 3} | dict.fromkeys(
    (
        "amount",
        "category",
        "code",
        "cost",
        "days",
        "flag",
        "key",
        "number",
        "payment",
        "payments",
        "price",
        "sales",
        "size",
        "type",
        "worked",
    ),
    4,
)
"""Each with the fewest letters that must come before it."""
_WHOLE_WORDS = among(
    "android birthdays candidate fluid forename grid holidays hybrid liquid mandate medicaid nickname "
    "oversize paid solid surname update username valid validate void weekdays whiskey ano ino ono"
)
"""Words, and endings of words such as "piano" and "casino", that only seem to end in one of `_ENDINGS`."""
_PARTICIPLES = {
    "activation": "activated",
    "admit": "admitted",
    "close": "closed",
    "completion": "completed",
    "delivery": "delivered",
    "discharge": "discharged",
    "disconnect": "disconnected",
    "dispatch": "dispatched",
    "launch": "launched",
    "open": "opened",
    "pub": "published",
    "publication": "published",
    "registration": "registered",
    "release": "released",
    "return": "returned",
    "ship": "shipped",
    "start": "started",
}
_ROWS: dict[Words, Words] = {("billing",): ("bill",), ("enroll",): ("enrollment",)}
_NO_EVENTS = among("created edited estimated needed planned scheduled")
_TRANSLATED = among("description education name occupation")
_KEY_WORDS = among("id uid uuid key code cod no nr sk fk pk")
_NUMBERS = among("number ref reference")
_IRREGULAR = {
    "child": "children",
    "diagnosis": "diagnoses",
    "movie": "movies",
    "person": "people",
    "staff": "staff",
    "aircraft": "aircraft",
}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()} | {"coaches": "coach"}
_KNOWN = (PARTIES | AGREEMENTS | EVENTS | MONEY | PLANS | PLACES | PARTS | KINDS | SITES | PIECES) | among(
    "acct active address age album amount amt annual artist avail bal balance base billing birth book brand "
    "buy by category channel class close code color comment commission company contact count course created "
    "credit currency daily date day department desc description discount due duration each email end event "
    "extended family first flag freight full gender genre given grade gross group hand header hire home "
    "hour hourly id in is job join key last length level like limit list location market max media method "
    "min mkt mode model modified month monthly name nation needed net num number office on online open "
    "ordered paid parent pay per phone playlist post postal price priority product profit purchase qty "
    "quantity rate rating reorder required retail return room salary score seat segment sell service ship "
    "shipped shipping size sold source standard start status stock store subtotal supply support tax ticket "
    "time timestamp title total track type unit username value weekday weight year zip "
    "overpayment payroll"
)
_OTHER_NAMES = {
    "customer": ("client",),
    "client": ("customer",),
    "employee": ("staff", "staff member"),
    "staff": ("employee", "staff member"),
    "worker": ("employee", "staff"),
    "doctor": ("physician",),
    "physician": ("doctor",),
    "buyer": ("customer",),
    "booking": ("reservation",),
    "reservation": ("booking",),
    "book": ("title",),
    "donation": ("gift",),
    "enrollment": ("enrolment",),
    "enrolment": ("enrollment",),
    "film": ("movie",),
    "movie": ("film",),
    "title": ("book",),
    "track": ("song",),
    "shop": ("store",),
    "store": ("shop",),
    "shipper": ("carrier", "shipping company"),
    "carrier": ("shipper", "shipping company"),
    "nation": ("country",),
    "town": ("city",),
    "sex": ("gender",),
    "gender": ("sex",),
    "position": ("job title", "job"),
    "job title": ("position",),
    "instructor": ("teacher", "lecturer"),
    "lecturer": ("teacher", "instructor"),
    "teacher": ("instructor",),
    "supplier": ("vendor",),
    "vendor": ("supplier",),
    "salesperson": ("sales person", "sales rep"),
    "sale person": ("salesperson", "sales rep"),
    "sale rep": ("salesperson", "sales person"),
}


@lru_cache(maxsize=4096)
def words(name: str, local: frozenset[str] = frozenset()) -> Words:
    """The words of a name, also where they are run together or cut short, as in `orderdetails` or `amt`.

    `local` holds further words that it may be made of.
    """
    known = _KNOWN | local
    found = [part for word in name_words(name) for part in _pieces(word, known) or _ending(word, known)]
    # Of `EnglishName` and `FrenchName`, the first is the plain name.
    found = found[1:] if found[1:] and found[0] == "english" and found[-1] in _TRANSLATED else found
    found = [*found[:-2], "subtotal"] if found[-2:] == ["sub", "total"] else found
    found = ["duration", "minutes"] if found == ["duration", "min"] else found
    # In `num_orders`, "num" says that the column is a count.
    return tuple(word if (i, word) == (0, "num") else _spelt_out(word) for i, word in enumerate(found))


def _spelt_out(word: str) -> str:
    short = singular(word)
    return _SPELT_OUT.get(word) or (plural(_SPELT_OUT[short]) if short in _SPELT_OUT else word)


def column_words(whole: Words, names: Sequence[str]) -> dict[str, Words]:
    """The words of a table's columns. A start that they share, as in `inv_date`, may stand for the table."""
    keys = [found[0] for name in names if len(found := words(name)) == 2 and found[1] == "id"]
    local = frozenset(word for word in (*whole, *keys) if len(word) > 2)
    said = {name: _without_cents(words(name, local)) for name in names}
    starts = Counter(found[0] for found in said.values() if found[1:])
    if any(len(start) <= 2 and count == len(said) > len(start) for start, count in starts.items()):
        return {name: found[1:] for name, found in said.items()}
    short = {start for start, count in starts.items() if count > 1 and _abbreviates(start, "".join(whole))}
    # "Pay" is a word of its own, unless most columns of the payments begin with it.
    short -= {w for w in short if one(w) in whole or (one(w) in _KNOWN and 2 * starts[w] <= len(said))}
    return {
        name: (*whole, *found[1:]) if found[1:] and found[0] in short else found
        for name, found in said.items()
    }


def _without_cents(said: Words) -> Words:
    """`price_in_cents` is the price, and its metrics are in whole money."""
    return (said[-1:] == ("cents",) and said[: -1 - (said[-2:-1] == ("in",))]) or said


def _abbreviates(short: str, word: str) -> bool:
    letters = iter(word)
    is_short = len(short) < 6 or word.startswith(short)
    return is_short and len(short) > 1 and short[0] == word[0] and all(c in letters for c in short)


def _ending(word: str, known: frozenset[str]) -> Words:
    """Any word may stand before "date" or "id", a letter before "name", and a plural after "num"."""
    if word.startswith("num") and singular(word[3:]) not in (word[3:], "ber", "eral"):
        return "num", word[3:]
    for end, least in _ENDINGS.items():
        if len(word) >= len(end) + least and word.endswith(end) and not word.endswith(tuple(_WHOLE_WORDS)):
            head = word[: -len(end)]
            return *(_pieces(head, known) or _ending(head, known)), end
    return (word,)


def _pieces(word: str, known: frozenset[str]) -> Words:
    if one(word) in known:
        return (word,)
    heads = (word[:end] for end in range(len(word) - 2, 1, -1) if one(word[:end]) in known)
    heads = (head for head in heads if one(word[len(head) :]) != "per")  # A shopper is no "shop per".
    return next(((head, *rest) for head in heads if (rest := _pieces(word[len(head) :], known))), ())


def one(word: str) -> str:
    return _SINGULARS.get(word) or singular(word)


def many(name: Words) -> Words:
    return (*name[:-1], _IRREGULAR.get(name[-1]) or plural(name[-1])) if name and name[-1].isalpha() else name


def participles(date: Words) -> list[str]:
    """What happened on a date of this name: "shipped" for `ship_date` and for `shipped_at`."""
    found = (_PARTICIPLES.get(word, word) for word in date)
    return [word for word in found if word.endswith(("ed", "paid")) and word not in _NO_EVENTS]


def meanings(name: str) -> frozenset[str]:
    return frozenset(map(one, words(name)))


def thing(table: str, local: frozenset[str] = frozenset()) -> Words:
    """What one row of a table is, without a word for the table's kind, as in `dim_store` or `order_hdr`."""
    found = words(table, local)
    found = found[1:] if len(found) > 1 and found[0] in _LAYERS else found
    found = (*found[:1], *(word for word in found[1:] if one(word) not in _LAYERS))
    found = found[: found.index("for")] if "for" in found[1:] else found
    found = found[:-1] if len(found) > 1 and one(found[-1]) in _HEADERS else found
    said = tuple(map(one, found))
    return _ROWS.get(said, said)


def other_names(name: Words) -> list[Words]:
    return [tuple(other.split()) for other in _OTHER_NAMES.get(" ".join(map(one, name)), ())]


def without(name: Words, prefix: Words) -> Words:
    """The status of `order_status` in a table of orders."""
    is_prefixed = tuple(map(one, name[: len(prefix)])) == prefix and len(name) > len(prefix)
    return name[len(prefix) :] if is_prefixed else name


def is_key(column: str) -> bool:
    found = words(column)
    return bool(found) and (found[0] in _KEY_WORDS or found[-1] in _KEY_WORDS)


def is_numbering(column: str) -> bool:
    """It is a key, or a number that things go by, such as `order_number`."""
    return is_key(column) or (len(words(column)) > 1 and words(column)[-1] in _NUMBERS)


def subject(column: str) -> Words:
    """What a key column is the key of: "ship" and "address" for `ship_address_id`."""
    return tuple(word for word in words(column) if word not in _KEY_WORDS | _NUMBERS and word[1:])
