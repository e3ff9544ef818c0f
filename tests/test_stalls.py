"""Where a stall's time goes, and how it grows."""

from compilers import result_of, write

from reducer import check, reduce

STALL = result_of("triton-stall")


def test_a_stall_of_triton_s_is_placed_in_its_pass_and_frames():
    result = reduce(STALL, "timeout:2", passes=["simplify-names"], jobs=1)
    assert result.predicates == ["timeout:2,in=make_llir,at=ConvertBuiltinFuncToLLVM"]
    assert result.hot_frames[0].startswith("ConvertBuiltinFuncToLLVM") and "mergeIdenticalBlocks" in result.hot_frames


def test_a_stall_in_another_pass_of_the_stage_is_not_the_bug():
    verdict = check(STALL, "timeout:1,at=SLPVectorizerPass")
    assert verdict.shows is None and "the time goes to ConvertBuiltinFuncToLLVM" in verdict.reason


def test_a_pass_cannot_be_judged_where_the_stack_cannot_be_read(monkeypatch):
    monkeypatch.setenv("PATH", str(write("bin/nothing", "").parent.absolute()))
    verdict = check(STALL, "timeout:1,at=ConvertBuiltinFuncToLLVM")
    assert verdict.shows is None and "elfutils" in verdict.reason


def test_a_hang_of_llc_has_its_frames():
    result = reduce(result_of("legalizer-hang"), "timeout:1", compiler="llc-19 -O0 -global-isel {}", max_calls=2)
    assert result.hot_frames[:2] == ["Legalizer::runOnMachineFunction", "Legalizer::legalizeMachineFunction"]


def test_a_report_shows_how_the_time_grows_and_writes_the_file_at_any_size():
    result = reduce(STALL, "timeout:6", passes=["simplify-names"], report="bug", jobs=2)
    assert "about" in result.growth
