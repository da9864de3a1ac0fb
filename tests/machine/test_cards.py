import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cards import A10, A100, FULL, H100, K80, SLICE, libcuda, smi, uuid

from rlconda.machine import cards, cuda, nvidia, variables

BUILD = cuda.Build("12.4", {"library": ["sm_80", "compute_80"]})
BY_BUS = {"CUDA_DEVICE_ORDER": "PCI_BUS_ID"}


@pytest.fixture
def find(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    # Before the driver that this host may have.
    working = {"LD_LIBRARY_PATH": libcuda(tmp_path / "driver", "return 0;")}

    def find(*rows, visible=None, fields=6, code=0, **environ):
        smi(tmp_path, *rows, fields=fields, code=code)
        environ |= {} if visible is None else {"CUDA_VISIBLE_DEVICES": visible}
        return cards.find(BUILD, working | environ)

    return find


@pytest.mark.parametrize("fields", [6, 4, 3])
def test_visible_devices_is_read_as_cuda_reads_it(find, fields):
    expected = {
        None: [0, 1, 2],
        "2,0": [2, 0],
        " 1, 2": [1, 2],
        "1,": [1],
        "1gpu,2": [1, 2],
        "0,2,-1,1": [0, 2],
        "1,7,2": [1],
        "0,all,1": [0],
        f"{uuid(2)},{uuid(0)}": [2, 0],
        "GPU-ab1": [1],
        SLICE: [2],
        f"MIG-{uuid(1)}/3/0": [1],
        **{none: [] for none in ("", "-1", "NoDevFiles", "3", "all", "1,1", "GPU-ab", "GPU-f")},
        "-0": [0],
        f"1,{uuid(0)},2": [1],
        f"{uuid(1)},1": [1],
        f" {uuid(1)}": [],
        f"{uuid(1)}x": [1],
        f"GPU-{uuid(1)[4:].replace('-', '').upper()}": [1],
        f"MIG-{uuid(1)[4:]}": [1],
    }
    for visible, numbers in expected.items():
        found = find(A100, A100, A100, visible=visible, fields=fields)
        assert [each.number for each in found.usable] == numbers, visible
        assert found.obstacle == ("" if numbers else "hidden") and not found.variables


def test_a_bare_prefix_does_not_name_the_only_card(find):
    assert find(A100, visible="GPU-").obstacle == "hidden"


def test_only_supported_cards_are_exposed(find):
    assert find(K80, A100, A10).variables == BY_BUS | {"CUDA_VISIBLE_DEVICES": "1,2"}
    assert find(K80, A100, A10, visible="2,0,1").variables["CUDA_VISIBLE_DEVICES"] == "2,1"
    by_name = find(K80, A100, visible=f"{uuid(0)},{SLICE}")
    assert by_name.variables["CUDA_VISIBLE_DEVICES"] == SLICE and "K80" in by_name.notices[0]
    alone = find(K80, A100, visible="0")
    assert (alone.obstacle, alone.variables) == ("unsupported", {"CUDA_VISIBLE_DEVICES": "-1"})
    lifted = find(K80, RLCONDA_CARDS="off")
    assert (lifted.obstacle, lifted.variables) == ("", {})


def test_the_order_is_settled_where_it_could_lead_to_a_bad_card(find):
    assert find(K80, A100, visible="1").variables == BY_BUS | {"CUDA_VISIBLE_DEVICES": "1"}
    assert not find(K80, A100, visible="1", **BY_BUS).variables
    assert not find(K80, A100, visible=uuid(1)).variables
    fastest = find(K80, A100, visible="0", CUDA_DEVICE_ORDER="FASTEST_FIRST")
    assert fastest.variables == BY_BUS | {"CUDA_VISIBLE_DEVICES": "1"}
    # CUDA's own order puts the fastest card first, which is what a user wants.
    assert not find(A10, A100).variables
    harmless = find(A10, A100, visible="0")
    assert not harmless.variables and "PCI_BUS_ID" in harmless.notices[0]


def test_a_full_card_is_named_but_never_hidden(find):
    found = find(FULL)
    assert (found.obstacle, found.capable, found.variables) == ("full", True, {})
    assert "210 of its 40960 MiB" in found.reason
    found = find(FULL, A100)
    assert [each.number for each in found.usable] == [1] and not found.variables
    assert "CUDA_VISIBLE_DEVICES=1" in found.notices[0]
    assert not find(FULL, visible=SLICE).obstacle
    assert not find("Small, 550.54.14, 1000, 8.0, 900").obstacle


@pytest.mark.parametrize(
    ("body", "obstacle", "said"),
    [
        ("return 34;", "stub", "libcuda.so.1 is a stub"),
        ("return -1;", "stub", "out of LD_LIBRARY_PATH"),
        ("", "stub", "is a stub"),
        ("return 803;", "broken", "does not match the kernel driver"),
        ("return *(volatile int *)0;", "broken", "crashes"),
    ],
)
def test_libcuda_is_asked(find, tmp_path, body, obstacle, said):
    found = find(A100, LD_LIBRARY_PATH=libcuda(tmp_path / "my stubs", body))
    assert found.obstacle == obstacle and said in found.reason and not found.usable
    assert found.library == ("" if said == "crashes" else f"{tmp_path}/my stubs/libcuda.so.1")


def test_a_corrupt_inforom_is_only_a_warning(find):
    found = find(A100, code=14)
    assert not found.obstacle and "infoROM" in found.notices[0]
    assert find(code=14).obstacle == find(A100, code=15).obstacle == "broken"


def test_ptx_gets_a_cache_that_holds_it(find):
    assert find(H100).variables == {"CUDA_CACHE_MAXSIZE": "4294967296"}
    assert not find(H100, CUDA_CACHE_MAXSIZE="1").variables


entry = st.sampled_from(["0", "1", "2", "-1", "", "GPU-", uuid(0), "²", "9" * 5000]) | st.text()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(entry, max_size=4).map(",".join))
def test_what_is_exposed_is_found_again(visible):
    gpu = nvidia.parse(f"{K80}, {uuid(0)}\n{A100}, {uuid(1)}")
    environ = {"CUDA_VISIBLE_DEVICES": visible}
    first = cards.find(BUILD, environ, gpu, quick=True)
    second = cards.find(BUILD, environ | first.variables, gpu, quick=True)
    assert second.usable == first.usable == list(second.visible) and not second.variables


def test_undo_gives_back_the_users_own_variables():
    own = {"CUDA_VISIBLE_DEVICES": "0,1", "FLAGS": "-a", "KEPT": "mine"}
    environ = dict(own)
    wanted = [("FLAGS", "-b={prefix}", "-b"), ("KEPT", "ours", ""), ("NEW", "1", "")]
    listed = [dict(zip(("name", "value", "option"), each, strict=True)) for each in wanted]
    variables.apply(environ, listed, "/p")
    for value in ("1", "-1"):
        variables.override(environ, "CUDA_VISIBLE_DEVICES", value)
    assert (environ["FLAGS"], environ["KEPT"], environ["NEW"]) == ("-a -b=/p", "mine", "1")
    assert variables.users_own(environ) == own
    assert variables.users_own(environ | {"NEW": "2"}) == own | {"NEW": "2"}
