"""What a module defines, read from its syntax tree. Nothing is run."""

import ast
import re
import threading
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

# Python 3.11's parser fails with a SystemError if two threads use it at once.
_PARSING = threading.Lock()
_PLACEHOLDER = re.compile(r"%[.\d]*[a-z]|\{[^{}]*\}|\n")
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_Function = ast.FunctionDef | ast.AsyncFunctionDef
# Each of these can bind a name that the tree does not show.
_DYNAMIC = re.compile(rb"globals\(\)|locals\(\)|vars\(\)|sys\.modules\[|\bexec\(|__path__")
_REPLACES_ITSELF = re.compile(rb"sys\.modules\[__name__\] *=|__getattr__")


@dataclass(frozen=True)
class Alias:
    """An imported module, or with `name` something taken from it."""

    module: str
    name: str = ""


@dataclass(frozen=True)
class Function:
    keywords: frozenset[str]
    takes_any: bool
    required: frozenset[str]
    # The most positional arguments that it takes; None for any number.
    positional: int | None

    def accepts(self, keyword: str) -> bool:
        if keyword.isdigit():
            return self.positional is None or int(keyword) <= self.positional
        return keyword[1:] not in self.required if keyword[0] == "-" else keyword in self.keywords


@dataclass(frozen=True)
class Class:
    # None stands for a plain value, of which only the name is known.
    members: dict[str, Function | None]
    fields: frozenset[str]
    bases: tuple[str, ...]


@dataclass(frozen=True)
class Synonym:
    """Another dotted name of the same module."""

    target: str


Binding = Alias | Function | Class | Synonym | None


@dataclass
class Outline:
    names: dict[str, Binding] = field(default_factory=dict)
    stars: list[str] = field(default_factory=list)
    # `__all__`, where it is spelled out in full.
    exported: set[str] | None = None
    # Names that the module refuses in so many words.
    refused: set[str] = field(default_factory=set)
    # Whether it may have names besides these.
    opaque: bool = False


def outline(source: bytes, package: str) -> Outline:
    """`package` is what a relative import starts from."""
    try:
        return _Reader(source, package).read(_parse(source))
    except _UNREADABLE:
        return Outline(opaque=True)


def demands(source: bytes, key: str) -> bool:
    """Whether the module looks this key up in a way that fails without it."""
    found = map(_key_of, _nodes(source)) if key.encode() in source else ()
    return any(isinstance(node, ast.Constant) and node.value == key for node in found)


def registers(source: bytes, environment: str) -> bool:
    """An id that is filled in counts, as `FetchPush{}-v0`, if it spells out some of the name."""
    for node in _nodes(source):
        pieces = _PLACEHOLDER.split(_template(_id_of(node)))
        named = re.search(r"[A-Za-z]{3}", " ".join(pieces)) or len(pieces) == 1
        if named and fnmatchcase(environment, "*".join(pieces)):
            return True
    return False


def _nodes(source: bytes) -> Iterable[ast.AST]:
    try:
        return ast.walk(_parse(source))
    except _UNREADABLE:
        return ()


def _template(node: ast.AST | None) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Call(func=ast.Attribute(inner, "format")) | ast.BinOp(inner, ast.Mod()):
            return _template(inner)
        case ast.JoinedStr(parts):
            return "".join(_template(part) or "{}" for part in parts)
    return ""


def raises(source: bytes, message: str) -> bool:
    """Whether a `raise` or an `assert` of the module spells out a good part of this message."""
    for check in (node for node in _nodes(source) if isinstance(node, ast.Raise | ast.Assert)):
        texts = (n.value for n in ast.walk(check) if isinstance(n, ast.Constant))
        pieces = {p for t in texts if isinstance(t, str) for p in _PLACEHOLDER.split(t)}
        said = [piece for p in pieces if (piece := " ".join(p.split())) in message]
        if sum(len(piece) for piece in said if " " in piece) >= max(12, min(30, len(message) / 2)):
            return True
    return False


def _key_of(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.Subscript(slice=key, ctx=ast.Load()):
            return key
        case ast.Call(func=ast.Attribute(attr="pop"), args=[key]):
            return key
    return None


def _id_of(node: ast.AST) -> ast.AST | None:
    if isinstance(node, ast.Call) and _dotted(node.func).endswith("register"):
        return next(iter([*node.args, *(k.value for k in node.keywords if k.arg == "id")]), None)
    return None


def _parse(source: bytes) -> ast.Module:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


class _Reader:
    def __init__(self, source: bytes, package: str) -> None:
        self._package = package
        self._lazy = bool(_REPLACES_ITSELF.search(source))
        self._result = Outline(opaque=bool(_DYNAMIC.search(source)))
        self._tables: dict[str, set[str]] = {}
        # Each mention of `__all__` that is no plain list may add to it.
        self._unread_all = source.count(b"__all__")

    def read(self, tree: ast.Module) -> Outline:
        result, hook = self._result, None
        for node in self._statements(tree.body):
            self._bind(node)
            if isinstance(node, ast.FunctionDef) and node.name == "__getattr__":
                hook = node
        if hook:
            self._read_hook(hook)
        elif "__getattr__" in result.names and "_deprecations" not in self._tables:
            result.opaque = True
        listed = self._tables.get("__all__")
        result.exported = None if self._unread_all > 0 else listed
        if self._lazy or result.stars or result.opaque:
            self._offer(listed or ())
        if self._lazy:
            self._offer(self._tables.get("_import_structure", ()))
        for name in result.refused:
            result.names.pop(name, None)
        return result

    def _statements(self, body: list[ast.stmt]) -> Iterator[ast.stmt]:
        for node in body:
            if isinstance(node, ast.If):
                test = ast.unparse(node.test)
                # A lazy module lists for type checkers what it serves on demand.
                typing_only = test.endswith("TYPE_CHECKING") and "not " not in test
                if test != "__name__ == '__main__'" and (self._lazy or not typing_only):
                    yield from self._statements(node.body)
                yield from self._statements(node.orelse)
            elif isinstance(node, ast.Try):
                # The fall-backs come first, so that the real thing overwrites them.
                fallbacks = [each for handler in node.handlers for each in handler.body]
                yield from self._statements(fallbacks + node.body + node.orelse + node.finalbody)
            elif isinstance(node, ast.With | ast.For):
                yield from self._statements(node.body)
            else:
                yield node

    def _bind(self, node: ast.stmt) -> None:
        names = self._result.names
        if isinstance(node, ast.Import):
            for each in node.names:
                root = each.name.partition(".")[0]
                names[each.asname or root] = Alias(each.name if each.asname else root)
        elif isinstance(node, ast.ImportFrom):
            parts = self._package.split(".")
            base = parts[: len(parts) - node.level + 1] if node.level else []
            module = ".".join(filter(None, [*base, node.module]))
            for each in node.names:
                if each.name == "*":
                    self._result.stars.append(module)
                else:
                    names[each.asname or each.name] = Alias(module, each.name)
        elif isinstance(node, _Function):
            names[node.name] = _function(node)
        elif isinstance(node, ast.ClassDef):
            names[node.name] = _class(node)
        elif isinstance(node, ast.Delete):
            for name in _targets(node.targets):
                names.pop(name, None)
        elif isinstance(node, ast.Assign):
            self._assign(node.targets, node.value)
        elif isinstance(node, ast.AnnAssign):
            self._assign([node.target], node.value)
        elif isinstance(node, ast.AugAssign):
            self._extend(node.target, node.value)
        elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call) and call.args:
            method = call.func
            if isinstance(method, ast.Attribute) and method.attr != "remove":
                self._extend(method.value, call.args[0])

    def _assign(self, targets: list[ast.expr], value: ast.expr | None) -> None:
        for name in _targets(targets):
            dotted = _dotted(value)
            self._result.names[name] = Synonym(dotted) if dotted and dotted != name else None
            if name == "_deprecations" and isinstance(value, ast.Dict):
                self._read_deprecations(value)
            if name == "__getattr__" and isinstance(value, ast.Call):
                self._offer(_strings(value, deep=True))
        for target in targets if value else ():
            self._extend(target, value)

    def _extend(self, target: ast.expr, value: ast.expr | None) -> None:
        key = target.slice if isinstance(target, ast.Subscript) else None
        table = _dotted(target.value if isinstance(target, ast.Subscript) else target)
        if table and value:
            found = self._tables.setdefault(table, set())
            found.update(_strings(value, deep=table == "_import_structure"), _strings(key))
            if table == "__all__" and isinstance(value, ast.List | ast.Tuple | ast.Constant):
                self._unread_all -= 1

    def _read_deprecations(self, table: ast.Dict) -> None:
        """JAX's form: {name: (message, value)}, where the value None means that it is gone."""
        for key, entry in zip(table.keys, table.values, strict=True):
            value = entry.elts[-1] if isinstance(entry, ast.Tuple) and entry.elts else entry
            if isinstance(value, ast.Constant) and value.value is None:
                self._result.refused.update(_strings(key))
            else:
                self._offer(_strings(key))

    def _read_hook(self, hook: ast.FunctionDef) -> None:
        """A name that `__getattr__` tests for is served if that branch returns, else refused."""
        for statement in hook.body:
            if isinstance(statement, ast.Assign):
                self._extend(statement.targets[0], statement.value)
        for branch in (node for node in ast.walk(hook) if isinstance(node, ast.If)):
            inside = [node for each in branch.body for node in ast.walk(each)]
            returns = any(isinstance(node, ast.Return) for node in inside)
            raises = any(isinstance(node, ast.Raise) for node in inside)
            for test in (node for node in ast.walk(branch.test) if isinstance(node, ast.Compare)):
                other = test.comparators[0]
                table = _dotted(other.func if isinstance(other, ast.Call) else other)
                tested = {*_strings(other), *self._tables.get(table.removesuffix(".keys"), ())}
                if isinstance(test.ops[0], ast.NotIn | ast.NotEq) or not raises or returns:
                    self._offer(tested)
                else:
                    self._result.refused.update(tested - self._result.names.keys())
        for node in ast.walk(hook):
            if isinstance(node, ast.Subscript) and _dotted(node.value) in self._tables:
                self._offer(self._tables[_dotted(node.value)] - self._result.refused)
        self._result.opaque |= not isinstance(hook.body[-1], ast.Raise | ast.If)

    def _offer(self, names: Iterable[str]) -> None:
        for name in names:
            self._result.names.setdefault(name, None)


def _function(node: _Function) -> Function:
    named = [each.arg for each in (*node.args.args, *node.args.kwonlyargs)]
    # A decorator that keeps an old keyword alive names it.
    for decorator in node.decorator_list:
        if isinstance(decorator, ast.Call) and "deprecat" in _dotted(decorator.func).lower():
            named += _strings(decorator.args[0]) if decorator.args else ()
    required = node.args.args[: len(node.args.args) - len(node.args.defaults)]
    required += [
        a for a, d in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True) if not d
    ]
    keywords = frozenset(named) - {"self", "cls"}
    positional = None if node.args.vararg else len(node.args.posonlyargs + node.args.args)
    takes_any = node.args.kwarg is not None
    return Function(keywords, takes_any, frozenset(a.arg for a in required), positional)


def _class(node: ast.ClassDef) -> Class:
    members: dict[str, Function | None] = {}
    fields: list[str] = []
    for each in node.body:
        if isinstance(each, _Function):
            members.update(dict.fromkeys(set(_set_on_self(each.body)) - members.keys()))
            members[each.name] = _function(each)
        elif isinstance(each, ast.AnnAssign):
            fields += _targets([each.target])
        elif isinstance(each, ast.Assign):
            members.update(dict.fromkeys(_targets(each.targets)))
        elif isinstance(each, ast.ClassDef):
            members[each.name] = None
    bases = (
        _dotted(base.value if isinstance(base, ast.Subscript) else base) for base in node.bases
    )
    return Class({**dict.fromkeys(fields), **members}, frozenset(fields), tuple(bases))


def _set_on_self(body: Iterable[ast.AST]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for each in target.elts if isinstance(target, ast.Tuple) else [target]:
                    if isinstance(each, ast.Attribute) and _dotted(each.value) == "self":
                        yield each.attr
        elif isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try):
            yield from _set_on_self([*node.body, *getattr(node, "orelse", ())])


def _targets(targets: Iterable[ast.expr]) -> Iterator[str]:
    for target in targets:
        if isinstance(target, ast.Name):
            yield target.id
        elif isinstance(target, ast.Tuple | ast.List):
            yield from _targets(target.elts)


def _dotted(node: ast.expr | None) -> str:
    if isinstance(node, ast.Attribute) and (head := _dotted(node.value)):
        return f"{head}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _strings(node: ast.expr | None, *, deep: bool = False) -> Iterator[str]:
    """The names that a literal lists: of a mapping its keys, unless `deep`."""
    if isinstance(node, ast.Constant):
        if isinstance(node.value, str) and node.value.isidentifier():
            yield node.value
    elif isinstance(node, ast.Dict):
        for each in [*node.keys, *(node.values if deep else ())]:
            yield from _strings(each, deep=deep)
    elif isinstance(node, ast.List | ast.Tuple | ast.Set):
        for each in node.elts:
            yield from _strings(each, deep=deep)
    elif isinstance(node, ast.BinOp):
        yield from (*_strings(node.left), *_strings(node.right))
    elif isinstance(node, ast.Call):
        for each in [*node.args, *(keyword.value for keyword in node.keywords)]:
            yield from _strings(each, deep=deep) if deep or isinstance(each, ast.List) else ()
