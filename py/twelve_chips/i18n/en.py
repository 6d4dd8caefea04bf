"""English. A plural is written `one|many`."""

NAME = "English"


def plural_form(count: int) -> int:
    return int(count != 1)


WORDS = {
    # Grammar and names
    "title": "Twelve Chips",
    "page-title": "Twelve Chips: get close to 21",
    "tagline": "Win the right tricks. Get close to\u00a021.",
    "credit": (
        "An unofficial edition of 12 Chip Trick, designed by Root and published by Mandoo Games."
    ),
    "and": "{most} and {last}",
    "clauses": "{first}, {second}",
    "decimal-mark": ".",
    "you": "You",
    "player": "Player {number}",
    "players": "{n} player|{n} players",
    "tokens": "{n} victory token|{n} victory tokens",
    "round": "Round {number}",
    # The bots
    "level.person": "Person",
    "level.random": "Random",
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    "level.master": "Master",
    "about.random": "picks any chip at all.",
    "about.easy": "is a beginner, and loves big chips.",
    "about.medium": "guesses your chips and plans ahead.",
    "about.hard": "plays at a glance, from long practice.",
    "about.master": "reads your play and aims at the match.",
    "bot.random.0": "Dicey",
    "bot.random.1": "Lucky",
    "bot.random.2": "Fluke",
    "bot.random.3": "Tumble",
    "bot.easy.0": "Pip",
    "bot.easy.1": "Fluff",
    "bot.easy.2": "Peep",
    "bot.easy.3": "Sunny",
    "bot.medium.0": "Tabby",
    "bot.medium.1": "Mittens",
    "bot.medium.2": "Smoky",
    "bot.medium.3": "Socks",
    "bot.hard.0": "Rusty",
    "bot.hard.1": "Ember",
    "bot.hard.2": "Sly",
    "bot.hard.3": "Amber",
    "bot.master.0": "Sage",
    "bot.master.1": "Hoot",
    "bot.master.2": "Tawny",
    "bot.master.3": "Athena",
    # Set-up and the menu
    "play": "Play",
    "new-match": "New match",
    "resume": "Continue: round {number}",
    "back": "Back",
    "close": "Close",
    "cancel": "Cancel",
    "retry": "Load again",
    "menu": "Menu",
    "lineup": "Set-up",
    "lineup.players": "Players",
    "lineup.scoring": "Over 21",
    "lineup.seat": "Seat {number}",
    "lineup.name": "Name",
    "lineup.name-of": "Name of player {number}",
    "lineup.best-with-three": "The game is best with three.",
    "lineup.add-bot": "Add a bot",
    "scoring.bust": "Bust",
    "scoring.halve": "Halve",
    "scoring.bust.full": "Bust scoring",
    "scoring.halve.full": "Halve scoring",
    "scoring.bust.about": "A sum over 21 is bust. The highest sum of 21 or less wins.",
    "scoring.halve.about": "A sum over 21 counts half. The highest score wins.",
    "confirm.title": "A match is unfinished",
    "confirm.text": "{names}, round {number}. If you keep it, it will wait in History.",
    "confirm.keep": "Keep it and start",
    "confirm.delete": "Delete it and start",
    "confirm.expires": (
        "Safari erases saved matches if you browse for seven days without opening the game."
    ),
    "setting.speed": "Speed",
    "speed.normal": "Normal",
    "speed.fast": "Fast",
    "speed.instant": "Instant",
    "speed.slow": "Slow",
    "setting.theme": "Theme",
    "theme.auto": "Auto",
    "theme.light": "Light",
    "theme.dark": "Dark",
    "setting.memory": "Chip memory",
    "setting.keys": "Shortcuts",
    "switch.off": "Off",
    "switch.on": "On",
    "keys.about": (
        "The top row of keys, from 1 to =, picks chips 1 to 12; H is a hint, U takes"
        " back, L shows the round so far, R the rules, M mutes."
    ),
    "sound.mute": "Mute",
    "sound.unmute": "Turn sound on",
    "one-file": "Game in one file",
    "one-file.failed": (
        "The file could not be fetched. It needs a connection, and is not kept for offline use."
    ),
    "offline-ready": "Ready offline",
    "update.ready": "A new version is ready.",
    "update.apply": "Update the game",
    # The table
    "table": "Table",
    "centre": "Centre",
    "hand": "Hand",
    "bank": "Bank: {total}",
    "leader": "Leader",
    "seat.turn": "{who}, to move",
    "seat.turn.you": "Your turn",
    "sum": "Sum {total}, {gap}",
    "sum.under": "{gap} to go",
    "sum.exact": "spot on",
    "sum.full": "one more to take",
    "sum.over": "{gap} over",
    "sum.halved": "counts as {score}",
    "chip.red": "red {chip}",
    "chip.blue": "blue {chip}",
    "chip.hidden-red": "red chip, face down",
    "chip.hidden-blue": "blue chip, face down",
    "chip.remembered": "{chip}, from memory",
    "chip.play": "Play {chip}",
    "chip.take": "Take {chip}",
    "chip.barred": "{chip}, cannot be taken: red goes first",
    "chip.odds": ", about {percent}% to win",
    "chip.best": ", the best move",
    "chip.sure-win": ", a sure win",
    "chip.sure-loss": ", cannot win",
    "memory.unseen": "Not seen yet: {chips}",
    "memory.about": "Shows what you could know of the others’ hands.",
    "prompt.lead": "You lead. Play any chip.",
    "prompt.play": "Your turn. Play any chip.",
    "prompt.bank": "Your trick! Take {what} for your bank.",
    "prompt.take": "Take {what} into your hand.",
    "prompt.red-chip": "a red chip",
    "prompt.any-chip": "a chip",
    "prompt.forced-play": "You can only play {chip}.",
    "prompt.forced-take": "Only {chip} is left for you.",
    "prompt.forced-red": "Red goes first: you must take {chip}.",
    "prompt.wait-play": "{who} is playing…",
    "prompt.wait-take": "{who} is taking a chip…",
    "prompt.handover": "{who}, your turn",
    "prompt.for-another-play": "Keep the device: {name} has only one chip to play.",
    "prompt.for-another-take": "Keep the device: {name} has no choice, and gets {chip}.",
    "cover.look-away": "Pass the device. Everyone else, look away.",
    "cover.show": "Show my chips",
    "cover.missed": "While you waited",
    "refusal.red-first": "{chip} is blue. While a red chip is there, you must take red.",
    "did.deal": "Round {number}. {who} leads.",
    "did.deal.you": "Round {number}. You lead.",
    "did.play": "{who} plays {chip}.",
    "did.play.you": "You play {chip}.",
    "did.take": "{who} takes {chip} into hand.",
    "did.take.you": "You take {chip} into your hand.",
    "did.bank": "{who} banks {chip}.",
    "did.bank.you": "You bank {chip}.",
    "did.win-trick": "{who} wins the trick with {chip}.",
    "did.win-trick.you": "You win the trick with {chip}.",
    "did.take-back": "Your move is taken back.",
    "did.won-last-trick": "{who} won the last trick.",
    "did.won-last-trick.you": "You won the last trick.",
    "take-back": "Take back",
    "last-trick": "Round so far",
    "trick.played": "played {chip}",
    "trick.took": "took {chip}",
    "trick.none": "Nobody has played in this round yet.",
    "trick.about": (
        "Each row is a trick: the chip played, then the chip taken. The winner’s goes to the bank."
    ),
    "trick.number": "Trick",
    "trick.banked": "won the trick and banked {chip}",
    # Results
    "won.round": "{who} wins the round!",
    "won.round.you": "You win the round!",
    "won.match": "{who} wins the match!",
    "won.match.you": "You win the match!",
    "shared.round": "{names} share the round!",
    "shared.round.you": "{names} share the round!",
    "shared.match": "{names} share the victory!",
    "shared.match.you": "{names} share the victory!",
    "because.exact": "nothing beats it",
    "because.closest": "the highest sum that is not over 21",
    "because.all-bust": "everyone is bust, so the highest sum wins",
    "because.score": "the highest score, as sums over 21 count half",
    "because.halved": "half of {total}, and the highest score",
    "because.tokens": "{who} is first to {count} tokens.",
    "because.tokens.you": "You are first to {count} tokens.",
    "because.tokens-together": "A tie: {count} tokens each, in the same round.",
    "fate.bust": "bust",
    "fate.halve": "half: {score}",
    "result.line": "{who}: {chips}, sum {total}",
    "next-round": "Next round",
    "rematch": "Rematch",
    "new-table": "New table",
    "assisted": "assisted",
    "assisted-match": "Assisted: a hint, a take-back or a known deal",
    # The hint
    "hint": "Hint",
    "hint.working": "Working out your chances…",
    "hint.no-data": "The coach’s data did not load. Press Hint to try again.",
    "hint.assumes": "≈ is an estimate, if you go on with the coach’s best moves.",
    "hint.proved": "The coach has checked every way to play on.",
    # Reasons: a sentence for each of two moves, and in each a fact of what follows
    "why.both": "{first} {second}",
    "why.only": "{chip} is the only move here.",
    "why.all.win": "Every move here is a sure win.",
    "why.all.loss": "No move can win this round any more.",
    "why.all.close": "All the moves here are about as good.",
    "why.two.win": "Both {chip} and {other} are sure wins.",
    "why.two.loss": "Neither {chip} nor {other} can win.",
    "why.two.close": "{chip} and {other} are about as good.",
    "why.win": "{chip} is a sure win.",
    "why.win.always": "{chip} is a sure win: {fact}.",
    "why.win.if-kept": "{chip} is a sure win: with good play, {fact}.",
    "why.win.likely": "{chip} is a sure win: most likely, {fact}.",
    "why.win.likelier": "{chip} is a sure win, with more chance that {fact}.",
    "why.win.possible": "{chip} is a sure win: maybe {fact}.",
    "why.loss": "{chip} cannot win.",
    "why.loss.always": "{chip} loses: {fact}.",
    "why.loss.likely": "{chip} loses: most likely, {fact}.",
    "why.loss.likelier": "{chip} loses, with more risk that {fact}.",
    "why.loss.possible": "{chip} loses: maybe {fact}.",
    "why.with.always": "With {chip}, {fact}.",
    "why.with.likely": "With {chip}, most likely {fact}.",
    "why.better": "{chip} gives a better chance.",
    "why.better.likelier": "With {chip}, there is more chance that {fact}.",
    "why.better.possible": "With {chip}, there is still a chance that {fact}.",
    "why.worse": "{chip} gives less chance.",
    "why.worse.likelier": "With {chip}, there is more risk that {fact}.",
    "why.worse.possible": "With {chip}, there is a risk that {fact}.",
    "why.fact.ends-on": "{who} will end the round on {number} and win",
    "why.fact.ends-on.you": "you will end the round on {number} and win",
    "why.fact.ends": "{who} will end the round and win",
    "why.fact.ends.you": "you will end the round and win",
    "why.fact.best": "{who} will win with {number}",
    "why.fact.best.you": "you will win with {number}",
    "why.fact.under": "{who} will not go over 21",
    "why.fact.under.you": "you will not go over 21",
    "why.fact.all-over.bust": "everyone will go bust, and {who} will have the most",
    "why.fact.all-over.bust.you": "everyone will go bust, and you will have the most",
    "why.fact.all-over.halve": "everyone will go over 21, and {who} will have the most",
    "why.fact.all-over.halve.you": "everyone will go over 21, and you will have the most",
    "why.fact.big-half": "{who} will get so much that even half of it wins",
    "why.fact.big-half.you": "you will get so much that even half of it wins",
    "why.fact.over.bust": "{who} will go bust and lose",
    "why.fact.over.bust.you": "you will go bust and lose",
    "why.fact.over.halve": "{who} will go over 21 and lose",
    "why.fact.over.halve.you": "you will go over 21 and lose",
    "why.fact.must-bank.bust": "{who} will have to bank the red {number}, go bust and lose",
    "why.fact.must-bank.bust.you": "you will have to bank the red {number}, go bust and lose",
    "why.fact.must-bank.halve": "{who} will have to bank the red {number}, go over 21 and lose",
    "why.fact.must-bank.halve.you": "you will have to bank the red {number}, go over 21 and lose",
    "why.fact.stuck.bust": "{who} will be left holding the {number}, go bust and lose",
    "why.fact.stuck.bust.you": "you will be left holding the {number}, go bust and lose",
    "why.fact.stuck.halve": "{who} will be left holding the {number}, go over 21 and lose",
    "why.fact.stuck.halve.you": "you will be left holding the {number}, go over 21 and lose",
    "why.fact.low-on": "{who} will end on {number}, which is not enough",
    "why.fact.low-on.you": "you will end on {number}, which is not enough",
    "why.fact.low": "{who} will end with too little",
    "why.fact.low.you": "you will end with too little",
    "why.fact.banks-now": "{who} will have to bank the red {number} in this trick",
    "why.fact.banks-now.you": "you will have to bank the red {number} in this trick",
    "why.fact.takes-now": "{who} will have to take the {number} in this trick",
    "why.fact.takes-now.you": "you will have to take the {number} in this trick",
    "why.fact.small-now": "{who} will win this trick and bank just the {number}",
    "why.fact.small-now.you": "you will win this trick and bank just the {number}",
    "why.generic": "{chip} wins more often than {other}.",
    "motive.finish": "End the round in time",
    "motive.best-sum": "Get the best sum",
    "motive.stay-under": "Do not go over 21",
    "motive.force-red": "Make a rival bank a red",
    "motive.dodge-red": "Dodge a red chip",
    "motive.big-chip": "Who is left with a big chip",
    "motive.stop-rival": "Stop a rival",
    "motive.all-over": "Everyone goes over",
    "motive.big-half": "Go big",
    "motive.equal": "No real difference",
    "motive.generic": "A better chance",
    # Review
    "review": "Review",
    "review.move": "Move",
    "review.seat": "Whose decisions",
    "review.graph": "Chance to win after each turn: {values}",
    "review.working": "The coach is looking…",
    "review.no-data": "The coach’s data did not load.",
    "review.clean": "No real mistake. Well played!",
    "review.better": "The {best} was better",
    "review.good": "A good move.",
    "review.try-again": "Try again",
    "review.assumes": (
        "The coach uses only what the player knew then. 100% and 0% are proved; the rest are "
        "estimates, if the player goes on with the coach’s best moves."
    ),
    "review.so-far": "The match so far",
    "review.accuracy": "Accuracy",
    "review.accuracy.about": (
        "Good moves: {good} of {n} choice that mattered|Good moves: {good} of {n} choices that "
        "mattered"
    ),
    "review.no-choices": "No choice here made a real difference.",
    "review.graph.about": "The chance to win each round",
    "review.costliest": "What cost the most",
    "review.win-lost": "A sure win is lost: the {best} would have won",
    "review.costs": "{advice} ({best} against {chosen}).",
    "review.best": "The best move!",
    "review.mistake": "a mistake",
    "review.moves": "Move by move",
    "review.list": "The round’s moves",
    "review.whole": "Whole match",
    "review.position": "Position",
    "review.round-of": "Round {number} of {count}",
    "review.round": "Round",
    "mode.retry": "Second try",
    "go-on.retry": "Back to the review",
    # The tutorial
    "tutorial": "Tutorial",
    "tutorial.offer": "Learn to play in 3 minutes",
    "tutorial.skip": "Skip the tutorial",
    "tutorial.play": "Play a match",
    "mode.lesson": "Tutorial",
    "go-on.lesson": "Next",
    "lesson.place": "Lesson {number} of {count}: {title}",
    "lesson.play": "play a chip",
    "lesson.play.play": (
        "Your four chips should add up to 21, or a little less. They make 20 now. Tap any chip to"
        " play it."
    ),
    "lesson.play.done": (
        "Well done! Everyone has put one chip in the centre. That is called a trick."
    ),
    "lesson.win": "who wins",
    "lesson.win.play": "The biggest number wins the trick. Can you win this one?",
    "lesson.win.wrong": "{chip} is less than 10, so it would lose. Try a bigger chip.",
    "lesson.win.done": (
        "Yes, 12 is the biggest! Now everyone takes one chip back, and the winner goes first."
    ),
    "lesson.red": "red first",
    "lesson.red.take": (
        "You won, so you take first. If there is a red chip, you must take red. Take your chip!"
    ),
    "lesson.red.done": (
        "The winner’s chip is locked in the bank. It still counts, but you can’t play it again."
    ),
    "lesson.hand": "bank or hand",
    "lesson.hand.take": (
        "You did not win, so your chip goes to your hand. You have 19. Which chip makes 21?"
    ),
    "lesson.hand.wrong": "19 and {chip} make {total}. Close! But you can get exactly 21.",
    "lesson.hand.done": (
        "21 is the sum to aim for! A chip in your hand is not locked: you can play it again."
    ),
    "lesson.end": "the end of a round",
    "lesson.end.play": "Win a trick with your last chip, and the round ends. Play your 12!",
    "lesson.end.take": "You have 16 in the bank. Take the chip that gets you closest to 21.",
    "lesson.end.wrong": "16 and {chip} make {total}. The other red chip gets you closer.",
    "lesson.end.done": (
        "Everyone adds up their four chips. The winner gets a gold token. Three tokens win the "
        "match."
    ),
    "lesson.bust": "ending over 21",
    "lesson.bust.take": (
        "The last trick, and you have 18. Careful: end the round over 21, and you go bust, like"
        " a balloon!"
    ),
    "lesson.bust.wrong": "18 and {chip} make {total}. That is over 21: bust! Try the other chip.",
    "lesson.bust.done": "The others ended the round over 21, so your 20 wins.",
    "lesson.duck": "when to lose",
    "lesson.duck.play": (
        "Your hand can change, but your bank is locked, and it holds 17. Do you want that red 7"
        " in it too?"
    ),
    "lesson.duck.wrong": (
        "{chip} wins, so you must bank the red 7. That locks in 24 for good! Try losing."
    ),
    "lesson.duck.done": "Clever! You lost the trick on purpose. Now you know how to play!",
    "lesson.safe": "over 21 for a while",
    "lesson.safe.play": (
        "You have 26, and that is safe: only your sum at the end of the round counts. Play your"
        " 12 to swap it!"
    ),
    "lesson.safe.wrong": "{chip} is a small chip. Play the 12 to bring your sum down.",
    "lesson.safe.take": "Your trick! Take the red 4 in place of your 12.",
    "lesson.safe.done": (
        "From 26 down to 18! In the middle of a round, being over 21 is safe: your hand can "
        "still change."
    ),
    # The deal of the day, history and sharing
    "daily": "Daily deal",
    "daily.line": "Twelve Chips {date} {rounds} {outcome}",
    "daily.streak": "Daily streak: {n} day|Daily streak: {n} days",
    "daily.again": "You have seen this deal before, so the match is marked as assisted.",
    "daily.share-text": (
        "A link to this position can be used to get hints, so this match will be marked as "
        "assisted."
    ),
    "daily.share": "Make the link",
    "history": "History",
    "history.title": "History and statistics",
    "history.reading": "Reading the history…",
    "history.past": "{n} finished match|{n} finished matches",
    "history.empty": "Finish a match, and it will be here to review.",
    "history.unfinished": "Unfinished",
    "history.newer": "Newer",
    "history.older": "Older",
    "history.export": "Export",
    "history.import": "Import",
    "history.replay": "replay",
    "history.expires": (
        "Safari erases this history and your saved matches if you browse for seven days without"
        " opening the game. Export keeps a copy of the history."
    ),
    "history.partial": (
        "The browser has not let the game open its archive. Matches kept there, if any, are not"
        " in this list or in its export."
    ),
    "history.unreadable": (
        "{n} match is damaged or comes from a newer version. It is kept, but not shown.|{n} "
        "matches are damaged or come from a newer version. They are kept, but not shown."
    ),
    "stats.group": "Against bots",
    "stats.all": "All matches",
    "stats.played": "Played",
    "stats.won": "Won",
    "stats.assisted": "Assisted",
    "stats.about": "A match counts under the level of its strongest bot.",
    "share": "Share",
    "position": "Share this position",
    "embed": "Embed",
    "sheet.match": "Share the match",
    "sheet.match.about": "Whoever opens this sees the replay, with the players’ names.",
    "sheet.position": "What would you play?",
    "sheet.position.about": (
        "The reader sees what this seat sees, and plays on against bots. Unseen chips are dealt "
        "again, so the link gives nothing away."
    ),
    "sheet.daily": "Your daily deal",
    "sheet.daily.about": (
        "Your rounds and your score, with a link to the same deal. The score is 25 a token; a "
        "win adds 25, less 5 for each round lost."
    ),
    "sheet.embed": "Embed the game",
    "sheet.embed.about": "Paste one of these into a post to put this table there.",
    "sheet.no-embed": "Embed the game",
    "sheet.no-embed.about": (
        "This copy is a single file with no web address. Open the game on its site to get a "
        "snippet."
    ),
    "sheet.copy": "Copy",
    "sheet.copied": "Copied",
    "sheet.copy-by-hand": "Select the text and copy it",
    "sheet.download": "Download",
    "sheet.question": "Your question",
    "sheet.question.about": (
        "The reader makes a move, and gets your comment and the coach’s verdict."
    ),
    "sheet.challenge": "Beat my match",
    "sheet.challenge.about": (
        "Your friend gets the same deals and the same bots, and sees both scores at the end."
    ),
    "sheet.more": "More ways",
    "sheet.picture": "Save as a picture",
    "sheet.no-picture": "The browser could not make the picture.",
    "sheet.no-share": "Sharing did not work. Copy it instead.",
    "sheet.local": (
        "The game is running on this computer only, so this will not open for anyone else. "
        "Publish the site, and share from there."
    ),
    "sheet.no-address": (
        "This copy has no web address, so there is no link. Whoever gets a code can paste it "
        "into “Open a record”."
    ),
    "field.link": "Link",
    "field.code": "Code for “Open a record”",
    "field.record": "Record",
    "field.result": "Result",
    "field.element": "For a post: loads on a click",
    "field.iframe": "For a post: a plain frame",
    "field.challenge": "Message",
    "import": "Open a record",
    "import.label": "Paste a record or a link",
    "import.file": "Choose a file",
    "import.open": "Open",
    "import.limits": (
        "A record can be up to 100,000 characters, a history file up to 20 MB. A history is "
        "merged with yours; nothing is overwritten."
    ),
    "import.working": "Checking the matches…",
    "import.unreadable": "The browser could not read that file.",
    "import.merged": (
        "{n} match added; {known} already here.|{n} matches added; {known} already here."
    ),
    "import.full": (
        "Storage is full or blocked, so no match was added. Keep the file, and try again when "
        "there is room."
    ),
    "import.stopped": "The import was stopped. No match was added.",
    # Trouble
    "notice.cannot-save": "Storage is full or blocked. You can play on, but the game cannot save.",
    "notice.kept-damaged": "Some saved data is damaged. It has been kept aside.",
    "notice.kept-newer": (
        "Some saved data comes from a newer version. It is left as it is: update the game to "
        "use it."
    ),
    "notice.no-data": "The strong bots’ data did not load.",
    "notice.no-data-daily": (
        "The strong bots’ data did not load. Against Medium, this will not count as the daily deal."
    ),
    "notice.lower-level": "Play Medium instead",
    "notice.set-aside": "Your unfinished match is waiting in History.",
    "notice.closed-elsewhere": (
        "That match has been finished or deleted since this page last showed it."
    ),
    "notice.no-download": "The browser did not let the game save a file.",
    "notice.resumed": "You are back where you left off.",
    "kept.download": "Download data kept aside",
    "crash.title": "Something went wrong",
    "crash.text": "Reload the page to go on from the last saved move.",
    "crash.details": "Details for a bug report",
    "crash.reload": "Reload",
    "address.bad": "The address has {name}={value}. Allowed: {allowed}.",
    "address.whole-number": "a whole number of up to {digits} digits",
    "address.too-many-bots": "at most {players} bots at this table",
    "refused.empty": "There is nothing to open: the text is empty.",
    "refused.not-a-record": (
        "This is not a Twelve Chips record, link or history file. A record has lines such as "
        "“Round 1: 5 6 11 12 / 1 3 7 8” and “Trick 1: 12 1 / 12 1”."
    ),
    "refused.file-too-big": "This is larger than the limit of {megabytes} MB.",
    "refused.text-too-long": "This is longer than the limit of {limit} characters.",
    "refused.too-many": "The file has more than the limit of {limit} matches.",
    "refused.damaged": "The data is damaged.",
    "refused.json": "Line {line}: the file is cut off or damaged.",
    "refused.in-match": "Match {number} in the file: {cause} Nothing was added.",
    "refused.newer": (
        "This was made by a newer version of the game (format {version}). Update the game to open"
        " it."
    ),
    "refused.newer-line": (
        "Line {line}: the record was made by a newer version of the game (format {version}). "
        "Update the game to open it."
    ),
    "refused.link-cut": "The link is cut off. Copy the whole of it.",
    "refused.link-damaged": "The link is damaged: some of its letters are wrong or missing.",
    "refused.cut": (
        "The record is cut off at line {line}. If that is all of it, add the line “End”."
    ),
    "refused.expected": "Line {line}: expected “{label}”, but found “{found}”.",
    "refused.value": "Line {line}: “{value}” is not allowed here. Allowed: {allowed}.",
    "refused.number": "Line {line}: “{value}” is not a chip’s number.",
    "refused.name": "Line {line}: a name can have at most {limit} characters.",
    "refused.tokens": "Line {line}: each player needs a count of tokens from 0 to 2.",
    "refused.date": "Line {line}: “{value}” is not a date like 2026-12-25.",
    "refused.time": "“{value}” is not a time like 2026-12-25T18:30:00.",
    "refused.deal": (
        "Line {line}: this deal is impossible. Each player gets two red and two blue chips from "
        "one set."
    ),
    "refused.round-open": "Line {line}: a new round starts before the last one is over.",
    "refused.match-over": "Line {line}: a new round starts after the match is over.",
    "refused.trick-size": (
        "Line {line}: a trick has {whole} moves: each player’s play, then each one’s take."
    ),
    "refused.illegal-play": "Line {line}, move {move}: seat {seat} has no {chip} to play.",
    "refused.illegal-take": "Line {line}, move {move}: there is no {chip} in the centre to take.",
    "refused.illegal-over": "Line {line}, move {move}: the round is already over.",
    "refused.red-first": (
        "Line {line}, move {move}: {chip} is blue, and a red chip must be taken first."
    ),
    "refused.too-deep": "The file has brackets nested deeper than the limit of {limit}.",
    "refused.no-version": (
        "This is not a Twelve Chips file, or it is damaged: it has no whole number as its "
        "“version”."
    ),
    "refused.match-fields": "Its “started” or its “code” is missing.",
    "refused.match-unfinished": "It was not played to the end.",
    "refused.document": (
        "This is a formatted document or an archive. Copy its text and paste it here, or save "
        "it as plain text (.txt)."
    ),
    "refused.too-many-lines": "This is longer than the limit of {limit} lines.",
    "refused.twice": "Line {line}: “{label}” is given a second time.",
    "refused.hands": (
        "Line {line}: under it, each player needs one line with their name or seat and their chips."
    ),
    "refused.in-line": "Line {line}. {cause}",
    "refused.address": "{cause}",
    "refused.note-long": "A comment, question or answer can have at most {limit} characters.",
    "refused.note-lines": "A comment, question or answer can have at most {limit} lines.",
    "refused.notes-many": (
        "A record can have at most {limit} comments, counting its question and answers."
    ),
    "refused.notes-long": "All the comments together can have at most {limit} characters.",
    "refused.note-place": "The record has no such move or seat.",
    "refused.question-place": (
        "A question comes at the end of the record, with a move still to be made."
    ),
    "refused.answer": "{chip} is not a possible answer here. Possible: {allowed}.",
    "refused.online.relay": (
        "“{value}” is not a relay’s address. Write it like wss://relay.example.org."
    ),
    "refused.online.too-many-relays": "Name at most {limit} relays.",
    "refused.online.invitation": (
        "This invitation is cut short or changed. Ask your friend to send the link again."
    ),
    "refused.day": "The address has daily={value}. Allowed: a date like 2026-12-25.",
    "refused.day-to-come": "The deal of {day} is still to come.",
    "refused.history-notes": (
        "The file’s “notes” are damaged: there can be up to {limit}, each with a name of up to "
        "{length} Latin letters, digits and signs."
    ),
    # The rules
    "rules": "Rules",
    "rules.goal": "The aim",
    "rules.goal.text": (
        "You always own four chips. When a round ends, you want them to add up to 21, or as near "
        "as you can get without going over."
    ),
    "rules.deal": "The chips",
    "rules.deal.text": (
        "Red chips are 4 to 9. Blue chips are the small and the big ones. Four players add a "
        "second 3, 4, 9 and 10.\nEveryone gets two red and two blue. The others see your colours,"
        " but not your numbers."
    ),
    "rules.play": "Play a trick",
    "rules.play.text": (
        "Starting with the leader and going clockwise, everyone puts any one chip in the centre. "
        "The highest wins the trick; of two equal chips, the earlier one."
    ),
    "rules.take": "Take a chip back",
    "rules.take.text": (
        "Starting with the winner, everyone takes one chip from the centre. While a red chip is "
        "there, you must take a red one.\nThe winner’s chip goes face up to the bank: it counts, "
        "but cannot be played again. The others take theirs into their hands. The winner leads "
        "next."
    ),
    "rules.end": "The end of a round",
    "rules.end.text": (
        "A round ends after a trick whose winner has no chip left in hand. Everyone adds up hand "
        "and bank.\nWith “Bust” scoring, a sum over 21 is out, and the highest other sum wins. If"
        " all are bust, the highest sum wins.\nWith “Halve” scoring, a sum over 21 counts half, "
        "and the highest score wins."
    ),
    "rules.match": "Winning the match",
    "rules.match.text": (
        "The winner of a round gets a victory token; in a tie, each gets one. Three tokens win "
        "the match, and that victory can be shared too."
    ),
    "rules.house": "Our house rules",
    "rules.house.text": (
        "These are our own choices, not the published game’s. Two players use the set for three, "
        "and four chips stay out unseen. Each round after the first is led by the next seat. "
        "Halves are not rounded. The tokens never run out."
    ),
    "sentences": "{first} {second}",
    "odds.proved": "{percent}%",
    "odds.estimate": "≈{percent}%",
    "has": "{who} has {figure}: {merit}.",
    "has.you": "You have {figure}: {merit}.",
    "have": "{names} tie on {figure}: {merit}.",
    "went-bust": "{who} went bust.",
    "went-bust.you": "You went bust.",
    "show-me": "Show me",
    "step.back": "Back",
    "step.on": "Next",
    "line.which": "Which move",
    "line.with": "With {chip}",
    "line.played": "Played: {chip}",
    "line.opening": "See what can follow {chip}.",
    "line.example": "This is one way for the round to go.",
    "line.guess": (
        "This is one way for the round to go. The chips that could not be seen are a guess."
    ),
    "face.pick": "Pick a face",
    "face.of": "Pick a face for player {number}",
    "face.number": "Face {number}",
    "brought.no-scoring": (
        "The record does not say how to score, so a sum over 21 is bust. For halving, add the "
        "line “Scoring: halve”."
    ),
    "brought.skipped": (
        "Lines that were not understood and were skipped: {count}. The first is line {line}: "
        "“{found}”."
    ),
    "brought.more-record": (
        "Only the first record was opened. There is more from line {line}: open it by itself."
    ),
    "brought.more": "The text has more than one link or file. Only the first whole one was opened.",
    "brought.encoding": (
        "The file is not in Unicode, so its encoding was guessed to be {encoding}. If a name or "
        "a comment looks wrong, save the file as UTF-8."
    ),
    "delete": "Delete",
    "delete.title": "Delete for good?",
    "delete.one": "Delete the match of {time}",
    "delete.text": "{names}, {time}. You cannot get this match back.",
    "delete.all": "Delete all finished matches",
    "delete.all-text": (
        "{n} finished match will go, with its statistics. To keep a copy, export first.|All {n}"
        " finished matches will go, with their statistics. To keep a copy, export first."
    ),
    "delete.failed": "The browser did not let the game delete that. Try again later.",
    "editor": "Editor",
    "editor.edit": "Add comments",
    "editor.how-to-deal": (
        "Tap chips to deal them: two red and two blue each. The flag marks who leads."
    ),
    "editor.dealt": "All dealt. Tap a chip to take it back.",
    "editor.box": "Chips to deal",
    "editor.give": "Deal {chip}",
    "editor.give-back": "Take back {chip}",
    "editor.deal-to": "Deal to {name}",
    "editor.leads": "{name} leads",
    "editor.undo": "Undo",
    "editor.shuffle": "Random",
    "editor.to-moves": "Moves",
    "editor.play": "{name} plays:",
    "editor.take": "{name} takes:",
    "editor.comment": "A comment on the last move",
    "editor.comment-deal": "A comment on the deal",
    "editor.limit": "{what} (up to {limit} characters)",
    "editor.not-kept": "{cause} Shorten it, or it will not be kept.",
    "editor.view": "Whose side of the table",
    "editor.view-of": "Seen by {name}",
    "editor.start-here": "Open at this move",
    "editor.ask": "Question",
    "editor.new": "New",
    "editor.replaced": "This has taken the place of your earlier draft. Undo brings that back.",
    "editor.cut": "The later moves have been removed. Undo brings them back.",
    "editor.question": "Your question to the reader",
    "editor.answer": "Your comment on {chip}",
    "editor.hands": "Hidden chips",
    "editor.hands-dealt": "Deal again",
    "editor.hands-kept": "Keep mine",
    "editor.dealt.about": (
        "The chips that the reader cannot see are dealt again, so the link gives nothing away."
    ),
    "editor.kept.about": (
        "The reader plays on against the hands that you dealt. They are face down, but the link"
        " holds them."
    ),
    "editor.preview": "Try it",
    "question": "Your move",
    "question.coach": "Coach: {said}",
    "question.again": "Try again",
    "question.play-on": "Play on",
    "author": "The author’s words",
    "replay.play": "Watch",
    "replay.pause": "Pause",
    "replay.commented": "has a comment",
    "offer": "What to share",
    "offer.match": "Replay",
    "offer.daily": "Result",
    "offer.challenge": "Beat my match",
    "challenge.line": (
        "I scored {score}/{top} at Twelve Chips. Can you beat that with the same deals?"
    ),
    "challenge.begun": "Your friend scored {score}/{top} on these deals. Can you beat that?",
    "challenge.other-day": "This is the daily deal of {day}. It does not count for your streak.",
    "score": "{score}/{top}",
    "score.own": "Your score",
    "score.friend": "Your friend",
    "score.rounds": "rounds won: {won} of {count}",
    "score.about": "25 a token; a win adds 25, less 5 for each round lost",
    "restart": "Start this position again",
    "puzzles": "Puzzles",
    "puzzles.rating": "rating",
    "puzzles.solved": "solved",
    "puzzles.run": "Solve puzzles",
    "puzzles.daily": "Daily puzzle",
    "puzzles.new": "The same for everyone today",
    "puzzles.unsolved": "Not solved yet",
    "puzzles.at-once": "Solved at the first try",
    "puzzles.later": "Solved",
    "puzzles.streak": "{n} day in a row|{n} days in a row",
    "puzzles.missed": "Your missed wins",
    "puzzles.waiting": "To solve: {count}",
    "puzzles.none-missed": "Reviews of your matches find them",
    "puzzles.lessons": "Strategy lessons",
    "puzzles.practice": "Practise one idea",
    "puzzles.about": (
        "Only your first try at a puzzle changes your rating; lessons, practice and missed wins"
        " do not. A puzzle’s difficulty is an estimate, from how often our bots solve it. Your "
        "last {limit} missed wins are kept."
    ),
    "puzzle.number": "Puzzle {number}",
    "puzzle.missed": "Missed win",
    "puzzle.loading": "Loading the puzzles…",
    "puzzle.no-data": "The puzzles did not load. Check your connection.",
    "puzzle.no-such": "There is no puzzle {number}. They are numbered from 1 to {count}.",
    "puzzle.another": "Another puzzle",
    "puzzle.goal": "Find the sure win. {rule}",
    "puzzle.rule.bust": "Over 21 is bust.",
    "puzzle.rule.halve": "Over 21 counts half.",
    "puzzle.hidden": "A hidden chip is one of these: {chips}",
    "puzzle.played": "In your match you chose {chip}. Find the sure win. {rule}",
    "puzzle.watch": "{chip} is not a sure win. Watch what can happen…",
    "puzzle.right": "So far, so good! {rule}",
    "puzzle.play": "Which chip will you play?",
    "puzzle.show": "Show the answer",
    "puzzle.restart": "Start again",
    "puzzle.solved": "Solved!",
    "puzzle.shown": "That is the way!",
    "puzzle.failed": "Not this time",
    "puzzle.again": "Try again",
    "puzzle.next": "Next puzzle",
    "puzzle.skip": "Skip",
    "puzzle.finish": "Finish",
    "puzzle.slip": "{chip} was not a sure win.",
    "puzzle.unlucky": "The hidden chips could lie like this.",
    "puzzle.fact.must-bank": "{who} had to bank the red {number}, and ended over 21.",
    "puzzle.fact.must-bank.you": "You had to bank the red {number}, and ended over 21.",
    "puzzle.fact.stuck": "{who} was left holding {number}, and ended over 21.",
    "puzzle.fact.stuck.you": "You were left holding {number}, and ended over 21.",
    "puzzle.fact.over": "You ended over 21.",
    "puzzle.fact.low-on": "You ended on {number}, which was not enough.",
    "puzzle.label": "{motive}. Estimated difficulty:",
    "puzzle.stars": "{count} of {most}",
    "puzzle.rated": "Rating {rating} ({change})",
    "strategy.example": "Lesson",
    "strategy.step": "Lesson: puzzle {step} of {count}",
    "strategy.try": "Try it",
    "strategy.done": "Lesson done!",
    "strategy.part": "{step} of {count} done",
    "strategy.finished": "Done",
    "strategy.dodge-red": "Lose a trick on purpose",
    "strategy.dodge-red.idea": (
        "The winner of a trick must bank a red chip if one is there. When that would be an 8 or"
        " a 9, giving the trick away wins more rounds."
    ),
    "strategy.dodge-red.ask": (
        "Your 12 would win, but then you must bank the red 8. Leave it to a rival: play 2."
    ),
    "strategy.force-red": "Feed a rival a red",
    "strategy.force-red.idea": (
        "If a rival is winning a trick of blue chips, they must bank the red one that you add. "
        "Feeding them a red wins more rounds than playing a small blue."
    ),
    "strategy.force-red.ask": (
        "The rival who played 11 has 16 in the bank. Push it over 21: play your red 8."
    ),
    "strategy.big-chip": "When to keep the 12",
    "strategy.big-chip.idea": (
        "Left in your hand at the end, the 12 usually means over 21. But it wins any trick. "
        "With three players, once two small chips are in your bank, keep it for the last trick."
    ),
    "strategy.big-chip.ask": "You need two more tricks. Keep the 12 for the last one, and lead 11.",
    "strategy.finish": "Choose when the round ends",
    "strategy.finish.idea": (
        "Ending the round is no prize in itself. But whoever ends it on 21 or less usually wins"
        " it. So plan how to win the last trick."
    ),
    "strategy.finish.ask": (
        "The 2 makes 21 now, but it cannot win a trick. To end the round yourself, take 11."
    ),
    "strategy.all-over": "Win when everyone is over",
    "strategy.all-over.idea": (
        "Sometimes everyone ends over 21, most often with two players. Then the biggest sum "
        "wins. If you cannot end on 21 or less, go as high as you can."
    ),
    "strategy.all-over.ask": (
        "Lose this trick, and everyone ends over 21. Keep your big chips: play 1."
    ),
    "strategy.big-half": "Go big when sums are halved",
    "strategy.big-half.idea": (
        "With “Halve” scoring a big sum often wins: 42 counts as 21. Once your bank is over 21,"
        " take the biggest chip that you can."
    ),
    "strategy.big-half.ask": "You have 28 banked, so your sum will be halved. Make it 40: take 12.",
    "lobby": "Invite",
    "lobby.title": "Play with friends",
    "lobby.loading": "Loading…",
    "lobby.absent": (
        "This copy of the game cannot connect to friends. You can still play together by "
        "passing one phone round."
    ),
    "lobby.failed": (
        "Playing with friends did not load. Check your connection, and update the game if it "
        "offers to."
    ),
    "online.your-name": "Your name, if you like",
    "online.friend": "Friend",
    "online.no-friend": "Leave a seat for a friend.",
    "online.about-relays": (
        "Moves travel encrypted through relays: public mailboxes run by other people, who can "
        "see your internet address."
    ),
    "online.you-hold-hands": "Your browser deals and plays the bots, so it holds all the hands.",
    "online.host-holds-hands": (
        "The host’s browser deals and plays the bots, so it holds all the hands."
    ),
    "online.open": "Open the table",
    "online.join": "Join",
    "online.invited": "You are invited!",
    "online.return": "Back to your table: {table}",
    "online.relays": "Relays",
    "online.relays.about": (
        "A relay (a Nostr server) keeps each player’s moves until the others fetch them. It "
        "cannot read them: the key is only in the invitation. It is asked to delete them after "
        "30 days."
    ),
    "online.relays.asked": "These will be contacted:",
    "online.own-relays": "Your own relays, instead of the site’s",
    "online.done": "Done",
    "online.probing": "Looking for relays that work…",
    "online.line.connecting": "Connecting…",
    "online.line.sending": "Not sent yet. Sending…",
    "online.line.offline": "No connection. Trying again…",
    "online.line.unsent": "No connection: not sent yet. Trying again…",
    "online.not-found": (
        "The relays do not have this table now. Ask the host to open the game, or to send a new"
        " link."
    ),
    "online.waiting-friends": "The match starts when every seat is filled.",
    "online.waiting": "Waiting for {names}.",
    "online.sent-waiting": "Sent. Waiting for {names}.",
    "online.waiting-bot": "Waiting for {names}, who runs the bots.",
    "online.waiting-reveal": "Waiting for {names} to show the chips.",
    "online.awaited": "The table is waiting for you.",
    "online.all-sent": "All sent.",
    "online.title-turn": "● Your turn",
    "online.title-waiting": "Waiting for {names}",
    "online.someone": "Someone",
    "online.free-seat": "Friend",
    "online.chair.here": "has joined",
    "online.chair.awaited": "not here yet",
    "online.chair.gone": "has left",
    "online.company": "Players",
    "online.bot-instead": "Seat a bot",
    "online.bot-instead.sure": "{name} will not be able to come back to this match.",
    "online.come-back": (
        "Anyone can close the game and come back later, in the same browser, to the same move."
    ),
    "online.qr": "The invitation as a QR code",
    "online.show-or-send": "Show this code, or send the link",
    "online.only-here": "This link opens only on this computer",
    "online.send": "Send",
    "online.react": "Say",
    "online.react.hello": "Hello!",
    "online.react.nice": "Well played!",
    "online.react.wow": "Wow!",
    "online.react.oops": "Oops!",
    "online.react.wait": "One moment",
    "online.says": "{name}: {said}",
    "online.wants-rematch": "Ready for a rematch: {names}.",
    "online.has-left": "{name} has left the table.",
    "online.host-left": "{name} has left, and the match cannot go on without its host.",
    "online.leave": "Leave the table",
    "online.leave.host": "The others cannot go on without you, and you cannot come back.",
    "online.leave.guest": "You cannot come back to this seat.",
    "online.finish-with-bots": "Finish with bots",
    "online.rounds-kept": (
        "If you finish with bots, you keep the rounds played so far, with their tokens and review."
    ),
    "online.kept": "Your table with friends is kept. To go back to it, press Invite.",
    "online.pass-and-play": "Play on this one device",
    "online.try-again": "Try again",
    "online.end.no-relay": (
        "No relay works from here, so friends cannot be reached. You can still pass this device"
        " round."
    ),
    "online.end.full": (
        "This table is full. If a seat is yours, open the link in the browser that you joined with."
    ),
    "online.end.finished": "The match at this table is finished. Ask for a new link.",
    "online.end.abandoned": "The host has closed this table. Ask for a new link.",
    "online.end.replaced": "The host has given your seat to a bot.",
    "online.end.left": "You have left this table.",
    "online.fault.deal": (
        "The match has stopped. This player’s game did not keep to the fair deal: {name}."
    ),
    "online.fault.move": "The match has stopped. This player’s game broke the rules: {name}.",
    "online.fault.two-stories": (
        "The match has stopped. This player’s game told two different stories: {name}."
    ),
    "online.newer": "{name} has a newer version of the game. Update yours to go on.",
    "online.unreadable": "A message that cannot be read was passed over. It came from: {name}.",
    "online.no-data": "The bots’ data did not load, so they cannot move.",
    "online.still-open": "Your table is still open",
    "online.go-back": "Go back to it",
    "progress": "Progress",
    "progress.accuracy": "Accuracy",
    "progress.accuracy.now": (
        "{percent}% over your last {n} match|{percent}% over your last {n} matches"
    ),
    "progress.accuracy.none": "Finish a match against bots to see it.",
    "progress.accuracy.graph": "Accuracy by match, the oldest first: {values}",
    "progress.looking": "The coach is looking through your latest matches…",
    "progress.rating": "Puzzle rating",
    "progress.rating.now": "{rating}, with {n} puzzle solved|{rating}, with {n} puzzles solved",
    "progress.rating.none": "Solve a puzzle to get one.",
    "progress.rating.graph": "Rating after each puzzle, the oldest first: {values}",
    "progress.motive": "What you miss most",
    "progress.motive.count": "{motive}: {n} miss|{motive}: {n} misses",
    "progress.study": "Work on it",
    "progress.levels": "Results by level",
    "progress.about": (
        "Only matches against bots with no hint or take-back count, each under its strongest bot."
    ),
    "suggest.step-up": "Well won! Try a stronger table",
    "suggest.lesson": "A short lesson may help",
    "licences": "Licences",
}

# Said before Python runs, or outside it. The build writes these into the page and its scripts.
LOADER = {
    "title": "Twelve Chips",
    "downloading": "Loading the game: {done} of {total} MB",
    "starting": "Setting the table…",
    "retry": "Try again",
    "missing": "A part of the game did not load. Check your connection and try again.",
    "damaged": "A part of the game arrived incomplete or damaged. Please try again.",
    "stalled": "The download has stopped. Check your connection and try again.",
    "crashed": "The game could not start. Try again, or open it in another browser.",
    "too-old": (
        "This browser is too old for the game, or has WebAssembly turned off. It needs Chrome "
        "112, Firefox 121 or Safari 16.4, or a later one."
    ),
    "not-served": "This page needs a web server. To play straight from the disk, "
    "open twelve-chips.html in the same folder.",
    "no-script": "The game needs JavaScript: turn it on and reload.",
    "blocked": (
        "The game’s scripts did not run. If they are allowed in your browser, the site’s host "
        "has changed them: its owner should turn off minifying and deferring of scripts."
    ),
}
POSTER = {
    "title": LOADER["title"],
    "tagline": "Win the right tricks. Get close to 21.",
    "play": "Play",
    "size": "Loads about 5 MB",
    "answer": "Make your move",
    "watch": "Watch",
    "which-play": "Which chip would you play?",
    "which-take": "Which chip would you take?",
    "recorded": "A game to follow, move by move",
    "puzzle": "Puzzle {number}",
    "daily": "Daily puzzle",
    "solve": "Find the sure win.",
    "bust": "Over 21 is bust",
    "halve": "Over 21 counts half",
}
