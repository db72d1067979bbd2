// Written by `make types` from the server's declarations. Change those, not this file.

/**
 * @typedef {"relaxed" | "brisk" | "instant" | "post"} Pace
 */

/**
 * @typedef {object} OrderView
 * @property {string} id
 * @property {string} label
 * @property {number} min
 * @property {number} max
 */

/**
 * @typedef {object} ByPost
 * @property {number | null} due
 * @property {OrderView[]} orders
 * @property {Record<string, string>} short_forms
 */

/**
 * @typedef {object} OpenAppeal
 * @property {number} seat
 * @property {string} given
 */

/**
 * @typedef {"automatic" | "judge" | "person"} Hosting
 */

/**
 * @typedef {object} Options
 * @property {Hosting} hosting
 * @property {boolean} sees_answers
 * @property {boolean} hide_code
 * @property {number} delay_seconds
 * @property {boolean} coach
 * @property {boolean} locked
 * @property {boolean} approves_names
 * @property {boolean} teams
 * @property {boolean} reactions
 * @property {boolean} holds_answers
 * @property {boolean} makes_up_names
 */

/**
 * @typedef {object} Backdrop
 * @property {string} layout
 * @property {string} title
 * @property {string} [theme]
 */

/**
 * @typedef {object} CardFace
 * @property {"card"} kind
 * @property {string} rank
 * @property {string} suit
 */

/**
 * @typedef {object} DiceFace
 * @property {"dice"} kind
 * @property {number[]} pips
 */

/**
 * @typedef {object} Token
 * @property {"token"} kind
 * @property {string} name
 * @property {string} sign
 */

/**
 * @typedef {object} PrizeFace
 * @property {"prize"} kind
 * @property {string} name
 * @property {number} value
 * @property {string} icon
 * @property {string} [drawing]
 */

/**
 * @typedef {object} Piece
 * @property {"piece"} kind
 * @property {string} picture
 * @property {number} number
 */

/**
 * @typedef {CardFace | DiceFace | Token | PrizeFace | Piece} Face
 */

/**
 * @typedef {object} Box
 * @property {number} number
 * @property {string} label
 * @property {Face | null} [face]
 * @property {"bad" | "good" | null} [verdict]
 * @property {number | null} [holder]
 * @property {boolean} [dark]
 */

/**
 * @typedef {object} Boxes
 * @property {"boxes"} kind
 * @property {Box[]} boxes
 * @property {string} look
 * @property {number | null} focus
 */

/**
 * @typedef {object} Row
 * @property {"row"} kind
 * @property {string} label
 * @property {(Face | null)[]} faces
 * @property {number | null} amount
 * @property {string} note
 */

/**
 * @typedef {object} MoneyLine
 * @property {"moneyline"} kind
 * @property {string} label
 * @property {number} amount
 * @property {string} note
 * @property {[number, number] | null} progress
 */

/**
 * @typedef {object} Tally
 * @property {string} label
 * @property {number} count
 * @property {number} of
 */

/**
 * @typedef {object} Podium
 * @property {number} seat
 * @property {number} amount
 * @property {string} caption
 * @property {"in" | "out" | "turn" | "winner"} status
 * @property {number} strikes
 * @property {number} strike_limit
 * @property {Tally[]} tallies
 * @property {string} note
 * @property {string} flag
 * @property {Face[]} hand
 * @property {number | null} score
 */

/**
 * @typedef {object} Podiums
 * @property {"podiums"} kind
 * @property {Podium[]} podiums
 */

/**
 * @typedef {object} Rung
 * @property {number} amount
 * @property {"ahead" | "here" | "passed"} status
 */

/**
 * @typedef {object} Ladder
 * @property {"ladder"} kind
 * @property {Rung[]} rungs
 */

/**
 * @typedef {object} Placard
 * @property {number} seat
 * @property {string} initials
 * @property {string} place
 * @property {"gone" | "lit" | "seated"} status
 */

/**
 * @typedef {object} Gallery
 * @property {"gallery"} kind
 * @property {Placard[]} placards
 */

/**
 * @typedef {object} TitleCard
 * @property {"title"} kind
 * @property {string} title
 * @property {string[]} lines
 * @property {Row[]} [example]
 */

/**
 * @typedef {object} Standings
 * @property {"standings"} kind
 * @property {Podium[]} podiums
 * @property {string} best_moment
 * @property {[string, number][][]} statements
 * @property {number} [shown]
 */

/**
 * @typedef {object} QuestionCard
 * @property {"question"} kind
 * @property {string} category
 * @property {string} text
 * @property {string[]} choices
 * @property {boolean} reading
 * @property {string} given
 * @property {"bad" | "good" | null} verdict
 * @property {string} answer
 * @property {string} [explanation]
 * @property {string} [picture]
 * @property {string} [sound]
 * @property {string} [alt]
 */

/**
 * @typedef {object} Throw
 * @property {"throw"} kind
 * @property {number[]} pips
 * @property {number} number
 * @property {"bad" | "good" | null} verdict
 */

/**
 * @typedef {object} Lamps
 * @property {"lamps"} kind
 * @property {string} label
 * @property {[string, boolean][]} lamps
 * @property {string} note
 */

/**
 * @typedef {object} Column
 * @property {Box[]} boxes
 * @property {PrizeFace[]} prizes
 * @property {boolean} hot
 * @property {number | null} holder
 */

/**
 * @typedef {object} Columns
 * @property {"columns"} kind
 * @property {Column[]} columns
 */

/**
 * @typedef {object} Lot
 * @property {string} id
 * @property {string} title
 * @property {number | null} [amount]
 * @property {string} [note]
 * @property {Face | null} [face]
 * @property {PrizeFace | null} [prize]
 * @property {"gone" | "lit" | "open" | "won"} [status]
 * @property {[number, number] | null} [progress]
 */

/**
 * @typedef {object} Lots
 * @property {"lots"} kind
 * @property {Lot[]} lots
 * @property {string} look
 */

/**
 * @typedef {object} Member
 * @property {number} seat
 * @property {string} [note]
 * @property {number} [gain]
 */

/**
 * @typedef {object} Side
 * @property {string} label
 * @property {Member[]} members
 * @property {"bad" | "good" | null} [verdict]
 */

/**
 * @typedef {object} Crowd
 * @property {"crowd"} kind
 * @property {Side[]} sides
 */

/**
 * @typedef {object} Place
 * @property {number} seat
 * @property {number} place
 * @property {number} amount
 * @property {number} [rise]
 */

/**
 * @typedef {object} Leaderboard
 * @property {"leaderboard"} kind
 * @property {Place[]} places
 */

/**
 * @typedef {Boxes | Row | MoneyLine | Podiums | Ladder | Gallery | TitleCard | Standings | QuestionCard | Throw | Lamps | Columns | Lots | Crowd | Leaderboard} SceneElement
 */

/**
 * @typedef {object} Guess
 * @property {string} id
 * @property {string} label
 * @property {number} chance
 */

/**
 * @typedef {object} Call
 * @property {string} text
 * @property {Guess[]} guesses
 * @property {number} seconds
 */

/**
 * @typedef {"title" | "talk" | "tick" | "spin" | "suspense" | "question" | "buzz" | "roll" | "deal" | "reveal" | "success" | "strike" | "win" | "lose" | "jackpot" | "curtain"} Cue
 */

/**
 * @typedef {object} Banner
 * @property {string} headline
 * @property {number | null} seat
 * @property {number | null} amount
 */

/**
 * @typedef {object} Scene
 * @property {Backdrop} backdrop
 * @property {Record<string, SceneElement>} elements
 * @property {Record<string, Record<string, SceneElement>>} own
 * @property {number[]} players
 * @property {Call | null} call
 * @property {Cue | null} cue
 * @property {string} line
 * @property {number | null} who
 * @property {Banner | null} banner
 * @property {number} beat
 * @property {number} take
 */

/**
 * @typedef {object} SeatView
 * @property {number} seat
 * @property {string} name
 * @property {string} title
 * @property {boolean} bot
 * @property {"bot" | "host" | "phone"} played_by
 * @property {boolean} away
 * @property {boolean} champion
 * @property {string[]} team
 * @property {number} avatar
 */

/**
 * @typedef {object} Option
 * @property {string} id
 * @property {string} label
 * @property {string} risk
 * @property {Record<string, SceneElement> | null} preview
 */

/**
 * @typedef {object} ChoicePrompt
 * @property {"choice"} kind
 * @property {string} id
 * @property {string} text
 * @property {boolean} buzzer
 * @property {boolean} optional
 * @property {Option[]} options
 * @property {string | null} on
 */

/**
 * @typedef {object} SeveralPrompt
 * @property {"several"} kind
 * @property {string} id
 * @property {string} text
 * @property {boolean} buzzer
 * @property {boolean} optional
 * @property {Option[]} options
 * @property {string | null} on
 * @property {number} least
 * @property {string} example
 */

/**
 * @typedef {object} NumberPrompt
 * @property {"number"} kind
 * @property {string} id
 * @property {string} text
 * @property {boolean} buzzer
 * @property {boolean} optional
 * @property {number} min
 * @property {number} max
 */

/**
 * @typedef {object} SheetQuestion
 * @property {string} text
 * @property {string[]} choices
 * @property {boolean} [later]
 */

/**
 * @typedef {object} Sheet
 * @property {SheetQuestion[]} questions
 * @property {boolean} codes
 */

/**
 * @typedef {object} NumbersWanted
 * @property {number} count
 * @property {number} min
 * @property {number} max
 */

/**
 * @typedef {object} TextPrompt
 * @property {"text"} kind
 * @property {string} id
 * @property {string} text
 * @property {boolean} buzzer
 * @property {boolean} optional
 * @property {Sheet} [sheet]
 * @property {NumbersWanted} [numbers]
 */

/**
 * @typedef {ChoicePrompt | SeveralPrompt | NumberPrompt | TextPrompt} PromptView
 */

/**
 * @typedef {object} TeamTurn
 * @property {number} seat
 * @property {string | null} answerer
 * @property {string | null} captain
 * @property {number} voted
 * @property {number} voters
 * @property {Record<string, number>} tally
 */

/**
 * @typedef {object} Leader
 * @property {string} name
 * @property {number} points
 */

/**
 * @typedef {object} AudienceView
 * @property {number} size
 * @property {number} waiting
 * @property {string[]} next_up
 * @property {Record<string, number>} split
 * @property {Leader[]} leaders
 */

/**
 * @typedef {object} ReactionView
 * @property {number} at
 * @property {string} name
 * @property {number} avatar
 * @property {"bravo" | "gasp" | "groan" | "laugh"} feeling
 */

/**
 * @typedef {object} SeasonView
 * @property {string} name
 * @property {number} episode
 * @property {string | null} pass
 */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label
 * @property {number} points
 */

/**
 * @typedef {object} You
 * @property {string} name
 * @property {number} avatar
 * @property {number | null} seat
 * @property {boolean} away
 * @property {boolean} waiting
 * @property {string | null} invitation
 * @property {boolean} may_appeal
 * @property {string} appeal_for
 * @property {Record<string, number>} orders
 * @property {string[]} plan
 * @property {number} points
 * @property {number | null} scored
 * @property {string | null} called
 * @property {string | null} asked
 * @property {string} chose
 * @property {Offer[]} guesses
 */

/**
 * @typedef {object} Waiting
 * @property {number} number
 * @property {string} name
 */

/**
 * @typedef {object} UndoableMove
 * @property {number} entry
 * @property {string} what
 * @property {string} warning
 */

/**
 * @typedef {object} VerdictView
 * @property {string} id
 * @property {number} seat
 * @property {string} given
 * @property {boolean} right
 * @property {string | null} answer
 * @property {string} warning
 */

/**
 * @typedef {object} Console
 * @property {string | null} answer
 * @property {boolean} may_see_answers
 * @property {boolean} takes_spoken
 * @property {string | null} question
 * @property {Record<string, Record<string, number>>} orders
 * @property {Record<string, string[]>} plans
 * @property {number[]} copied
 * @property {string[]} expected
 * @property {Waiting[]} waiting
 * @property {UndoableMove[]} moves
 * @property {UndoableMove[]} corrections
 * @property {VerdictView[]} verdicts
 */

/**
 * @typedef {object} Countdown
 * @property {number} seconds
 * @property {number} left
 */

/**
 * @typedef {object} CoachedReply
 * @property {string} id
 * @property {string} label
 * @property {number} win
 * @property {number | null} prize
 */

/**
 * @typedef {object} Coaching
 * @property {boolean} exact
 * @property {string} goal
 * @property {CoachedReply[]} replies
 */

/**
 * @typedef {object} View
 * @property {string} code
 * @property {string} show
 * @property {string} show_title
 * @property {string | null} edition
 * @property {string} title
 * @property {"finished" | "lobby" | "playing"} status
 * @property {Pace} pace
 * @property {ByPost | null} by_post
 * @property {boolean} paused
 * @property {OpenAppeal | null} appeal
 * @property {string} currency
 * @property {Options} options
 * @property {boolean} stalled
 * @property {string | null} sequel
 * @property {string} commitment
 * @property {string | null} fingerprint
 * @property {number} seq
 * @property {Scene} scene
 * @property {number} cue_seconds
 * @property {number} most_seats
 * @property {boolean} everyone_plays
 * @property {number} places_shown
 * @property {string | null} challenge
 * @property {boolean} has_questions
 * @property {boolean} has_coach
 * @property {SeatView[]} seats
 * @property {Record<string, number>} winnings
 * @property {number[]} waiting_for
 * @property {PromptView | null} asking
 * @property {TeamTurn[]} team_turns
 * @property {"answers" | "buzzers" | "held" | "line" | null} onward
 * @property {boolean} may_skip
 * @property {AudienceView} audience
 * @property {ReactionView[]} reactions
 * @property {SeasonView | null} season
 * @property {boolean} host
 * @property {string[]} warnings
 * @property {You | null} you
 * @property {Console} [console]
 * @property {PromptView | null} prompt
 * @property {Record<string, PromptView>} own_prompts
 * @property {Record<string, Record<string, SceneElement>>} own_elements
 * @property {Countdown | null} deadline
 * @property {Countdown | null} reading
 * @property {Coaching | null} coach
 * @property {number} revision
 * @property {string | null} trouble
 */

/**
 * @typedef {object} WrongAnswer
 * @property {string} given
 * @property {string[]} spellings
 * @property {number} count
 */

/**
 * @typedef {object} ReportedQuestion
 * @property {string} id
 * @property {string} text
 * @property {string} answer
 * @property {string} explanation
 * @property {string} picture
 * @property {number} asked
 * @property {number} right
 * @property {WrongAnswer[]} wrong
 */

/**
 * @typedef {object} Answer
 * @property {string} given
 * @property {"no answer" | "right" | "wrong"} verdict
 * @property {boolean} [regraded]
 */

/**
 * @typedef {object} Respondent
 * @property {string} room
 * @property {number} number
 * @property {string} name
 * @property {boolean} in_audience
 * @property {boolean} unfinished
 * @property {Record<string, Answer>} answers
 */

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {number | null} began
 * @property {ReportedQuestion[]} questions
 * @property {Respondent[]} people
 */

/**
 * @typedef {object} Placing
 * @property {number} place
 * @property {string} name
 * @property {number} winnings
 */

/**
 * @typedef {object} YourTry
 * @property {string} room
 * @property {string} name
 * @property {number | null} place
 * @property {number | null} winnings
 * @property {number} streak
 */

/**
 * @typedef {object} ChallengeView
 * @property {string} code
 * @property {string} title
 * @property {string} show
 * @property {string | null} day
 * @property {string} currency
 * @property {number} closes
 * @property {boolean} open
 * @property {boolean} makes_up_names
 * @property {string} commitment
 * @property {string | null} seed
 * @property {number} entered
 * @property {number} finished
 * @property {Placing[]} standings
 * @property {YourTry | null} you
 */

/**
 * @typedef {object} Compared
 * @property {string} asked
 * @property {string} chose
 * @property {string} coach
 * @property {number} cost
 */

export {};
