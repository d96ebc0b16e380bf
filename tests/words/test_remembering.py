from tablesession.words.remembering import remembered


def test_work_is_kept_for_the_very_same_object_and_only_for_the_latest_few():
    done = []

    @remembered
    def total(numbers, more):
        done.append(numbers)
        return sum(numbers) + more

    first = [1, 2]
    assert [total(first, 1), total(first, 1), total(first, 2)] == [4, 4, 5]
    assert len(done) == 2
    for _ in range(8):
        total([1, 2], 1)
    total(first, 1)
    assert len(done) == 11
