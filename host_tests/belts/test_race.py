"""The race and its tokens, a case for each sentence and ruling."""

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, LOSE_TURN, MIX, TRADE
from glowtown.belts.race import LAY, LAYING, PASS, ROLL, ROLLING, START, SWAP, TRADING, Race
from glowtown.compass import square_name

SQUARE = {square_name(square): square for square in range(36)} | {"START": START}
U, R, D, L = 1, 2, 4, 8
AGAIN, LOSE, BACK, SWAPPER, FLAG = (
    kind | 15 for kind in (GO_AGAIN, LOSE_TURN, GO_TO_START, TRADE, FINISH)
)


def race_with(pawns="START START", hand=(), floor=R | D, **tokens):
    names = pawns.split()
    race = Race(bytearray([floor] * 36), [list(hand)] + [[] for _ in names[1:]], 4, 0)
    race.pawns[:] = bytes(SQUARE[name] for name in names)
    for name, token in tokens.items():
        race.put(SQUARE[name], token)
    return race


def play(race, move):
    assert move in race.moves()
    race.apply(move)


def ride(race, roll, landing):
    assert race.moves() == [ROLL]
    race.throw(roll)
    play(race, SQUARE[landing])


def offered(race, roll):
    race.throw(roll)
    return sorted(square_name(square) for square in race.moves())


def test_a_turn_from_start_enters_at_a1_then_moves_the_whole_roll():
    assert offered(race_with(), 2) == ["a3", "c1"]


def test_entering_a1_is_not_landing_on_it():
    race = race_with(a1=FLAG)
    ride(race, 1, "b1")
    assert (race.ended, race.turn) == (False, 1)


def test_pawns_may_share_a_square():
    race = race_with("a1 c1")
    ride(race, 2, "c1")
    assert list(race.pawns) == [SQUARE["c1"]] * 2


def test_turns_go_round_the_seats():
    race = race_with("START START START")
    for seat in (1, 2, 0):
        ride(race, 1, "b1")
        assert race.turn == seat


def test_landing_on_f6_by_exact_count_wins():
    race = race_with("d6 START")
    ride(race, 2, "f6")
    assert (race.ended, race.winner, race.moves()) == (True, 0, [])


def test_passing_f6_does_nothing():
    race = race_with("d6 START")
    ride(race, 3, "f5")
    assert not race.ended


def test_passing_tokens_does_nothing():
    race = race_with(b1=FLAG, c1=BACK, d1=AGAIN)
    ride(race, 4, "e1")
    assert (race.ended, race.turn, race.pawns[0]) == (False, 1, SQUARE["e1"])


def test_the_twelve_tokens_are_the_house_mix():
    texts = [AGAIN, AGAIN, LOSE, LOSE, BACK, SWAPPER, FLAG]
    assert list(MIX) == [U, U, U | R, U | D, U | R | D, *texts]


def test_one_token_may_be_laid_on_your_square_at_the_end_of_a_turn():
    race = race_with(hand=[LOSE, LOSE])
    ride(race, 1, "b1")
    assert race.moves() == [PASS, LAY + LOSE]
    play(race, LAY + LOSE)
    assert (race.tokens[SQUARE["b1"]], race.hands[0], race.turn) == (LOSE, [LOSE], 1)


def test_laying_a_token_is_optional():
    race = race_with(hand=[LOSE])
    ride(race, 1, "b1")
    play(race, PASS)
    assert (any(race.tokens), race.hands[0], race.turn) == (False, [LOSE], 1)


def test_no_token_is_laid_on_another():
    race = race_with(hand=[LOSE], b1=U)
    ride(race, 1, "b1")
    assert (race.turn, race.phase) == (1, ROLLING)


def test_laying_a_token_is_not_landing_on_it():
    for token in (AGAIN, LOSE, BACK, FLAG):
        race = race_with(hand=[token])
        ride(race, 1, "b1")
        play(race, LAY + token)
        ride(race, 2, "c1")
        assert (race.ended, race.turn, race.pawns[0]) == (False, 0, SQUARE["b1"])


def test_an_arrow_token_is_laid_in_any_rotation():
    race = race_with(hand=[U | R, U | D])
    ride(race, 1, "b1")
    turnings = {U | R, R | D, D | L, L | U, U | D, L | R}
    assert sorted(race.moves()) == sorted([PASS] + [LAY + mask for mask in turnings])
    play(race, LAY + (D | L))
    assert race.hands[0] == [U | D]


def test_an_arrow_token_replaces_the_arrows_for_everyone():
    race = race_with("c2 c3", hand=[U])
    ride(race, 1, "c3")
    play(race, LAY + L)
    assert (race.turn, offered(race, 2)) == (1, ["a3"])


def test_a_text_token_makes_its_square_four_way():
    for token in (AGAIN, LOSE, BACK, SWAPPER, FLAG):
        assert offered(race_with("c3 START", c3=token), 1) == ["b3", "c2", "c4", "d3"]


def test_tokens_steer_at_walls_too():
    assert offered(race_with("e3 START", e3=R, f3=U), 3) == ["f1"]
    assert offered(race_with("e3 START", e3=R, f3=LOSE), 3) == ["d3", "f1", "f5"]


def test_go_again_gives_another_turn_at_once():
    race = race_with(hand=[U], b1=AGAIN)
    ride(race, 1, "b1")
    ride(race, 1, "c1")
    assert (race.turn, race.phase) == (0, LAYING)


def test_lose_next_turn_skips_one_turn():
    race = race_with(b1=LOSE)
    ride(race, 1, "b1")
    ride(race, 1, "a2")
    assert race.turn == 1
    ride(race, 1, "a3")
    assert race.turn == 0


def test_when_everyone_loses_a_turn_the_order_holds():
    race = race_with(b1=LOSE)
    ride(race, 1, "b1")
    ride(race, 1, "b1")
    assert (race.turn, race.rounds, any(race.resting)) == (0, 2, False)


def test_go_to_start_sends_a_pawn_back_with_no_token_to_lay_and_it_enters_next_turn():
    race = race_with("c3 START", hand=[U], d3=BACK)
    ride(race, 1, "d3")
    assert (race.pawns[0], race.turn) == (START, 1)
    ride(race, 1, "b1")
    assert offered(race, 3) == ["a4", "d1"]


def test_trade_when_laid_swaps_with_any_token_and_no_pawn_moves_or_lands():
    race = race_with("START e4", hand=[SWAPPER], e4=FLAG, a6=U)
    ride(race, 1, "b1")
    play(race, LAY + SWAPPER)
    assert race.moves() == [PASS, SWAP + SQUARE["e4"], SWAP + SQUARE["a6"]]
    play(race, SWAP + SQUARE["e4"])
    assert (race.tokens[SQUARE["b1"]], race.tokens[SQUARE["e4"]]) == (FLAG, SWAPPER)
    assert list(race.pawns) == [SQUARE["b1"], SQUARE["e4"]]
    assert (race.ended, race.turn, race.phase) == (False, 1, ROLLING)


def test_trade_when_landed_on_swaps_and_tokens_keep_their_rotation():
    race = race_with(hand=[U], b1=SWAPPER, e4=D | L)
    ride(race, 1, "b1")
    play(race, SWAP + SQUARE["e4"])
    assert (race.floor[SQUARE["b1"]], race.floor[SQUARE["e4"]], race.turn) == (D | L, 15, 1)


def test_a_trade_may_be_declined():
    race = race_with(b1=SWAPPER, e4=U)
    ride(race, 1, "b1")
    assert race.phase == TRADING
    play(race, PASS)
    assert (race.tokens[SQUARE["b1"]], race.turn) == (SWAPPER, 1)


def test_trade_alone_on_the_board_does_nothing():
    race = race_with(b1=SWAPPER)
    ride(race, 1, "b1")
    assert race.turn == 1


def test_anyone_who_lands_on_finish_wins():
    race = race_with(hand=[FLAG])
    ride(race, 2, "c1")
    play(race, LAY + FLAG)
    ride(race, 2, "c1")
    assert race.winner == 1


def test_whoever_laid_finish_wins_by_leaving_and_returning():
    race = race_with("c3 START", floor=L | R, c3=FLAG)
    ride(race, 1, "d3")
    ride(race, 1, "b1")
    ride(race, 1, "c3")
    assert race.winner == 0


def test_a_rebound_onto_finish_is_not_leaving_and_returning():
    race = race_with("e3 START", e3=FLAG)
    ride(race, 2, "e3")
    assert (race.ended, race.turn) == (False, 1)


def test_f6_still_wins_once_finish_is_laid():
    race = race_with("e6 START", c3=FLAG)
    ride(race, 1, "f6")
    assert race.winner == 0


def test_a_race_is_drawn_when_every_pawn_is_cut_off():
    race = race_with("a1 c2", floor=R, e5=FLAG)
    assert (race.ended, race.winner, race.moves()) == (True, 255, [])


def test_a_race_goes_on_while_one_pawn_can_reach_a_finish_or_trade():
    assert not race_with("a1 a6", floor=R).ended
    assert not race_with("a1 c2", floor=R, a3=U, e2=FLAG).ended
    assert not race_with("a1 c2", floor=R, a1=R, f2=SWAPPER).ended


def test_a_race_goes_on_while_a_held_token_can_be_laid():
    assert not race_with("a1 c2", floor=R, hand=[U]).ended


def test_a_held_token_with_no_free_square_in_reach_does_not_prevent_a_draw():
    covered = dict.fromkeys(("a1", "b1", "c1", "d1", "e1", "f1"), R)
    assert race_with("a1 c2", floor=R, hand=[U], **covered).ended


def test_go_to_start_is_no_way_through():
    assert race_with("a5 a5", floor=R, e5=BACK).ended
    assert not race_with("a5 a5", floor=R, e5=LOSE).ended


def test_a_race_is_drawn_after_200_rounds():
    race = race_with("a1 a1", floor=15)
    for turn in range(400):
        ride(race, 1, "a1" if turn // 2 % 2 else "b1")
    assert (race.ended, race.winner) == (True, 255)
