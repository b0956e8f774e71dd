"""The ways to word a request, in the notation of `grammar`.

X is the thing that is asked for, and Y another object. DO is what one wants to do.
"""

_ON_OBJECT = (
    "(go to|go to|walk to|move to|head to|go over to|drive to|navigate to|approach|come to|"
    "find|find|find me|locate|look for|search for|show me|show me|point to|point at|point out|"
    "highlight|select|mark|identify|take me to|lead me to|guide me to|look at|face|check|inspect|"
    "bring me|bring|fetch|fetch me|get|get me|grab|pick up|hand me|pass me|give me|take|carry|lift|"
    "open|close|shut|lock|unlock|turn on|turn off|switch on|switch off|unplug|start|use|"
    "clean|wipe|wipe down|dust|wash|scrub|polish|tidy|clear|empty|fill|refill|water|fold|make|fix|"
    "repair|replace|remove|move|push|pull|push in|pull out|straighten|adjust|rotate|flip|stack|"
    "sit on|sit in|stand by|wait by|stop at|meet me at|lie on|lean on|knock on|touch|measure|"
    "photograph|take a picture of|take a look at|paint|take out|throw away|put away|hang up|"
    "plug in|vacuum under|look under|look behind|look inside|flush|fluff|draw|erase|play|answer)"
)
_POLITE = (
    "(||||||||please |please |can you |could you |could you please |would you |will you |"
    "i want you to |i need you to |i'd like you to |go and |now |just |let's |help me |try to |"
    "would you mind trying to |you should |don't forget to |time to |i want to |i need to )"
)
_OPENING = (
    "(||||||||||||||||||||||hey, |hey robot, |robot, |ok, |okay so |hi, |excuse me, |um, |alright, |"
    "when you have a moment, |before you leave, |if you can, |first, |quick, |i'm busy, so |"
    "thanks. now |sorry, |my hands are full, |guests are coming, |it's late. )"
)
_CLOSING = (
    "(||||||||||||||| please|, please| for me| for me please| now| right away|, thanks| quickly|"
    " when you can| and wait there| and bring it here| and tell me what you see| and come back|"
    " so i can use it| because it is dirty| before dinner| again)"
)
_TWO_OBJECTS = (
    "((put|place|set|leave|drop) X (on|onto|in|into|next to|under|on top of|by) Y|"
    "(move|bring|take|carry|push|drag|return) X (to|over to|towards|closer to|back to) Y|"
    f"{_ON_OBJECT} X(,|) (and then|then|and|and after that) {_ON_OBJECT} Y|"
    f"{_ON_OBJECT} X and (put it on|take it to|leave it by|drop it in|set it on|bring it to) Y|"
    f"{_ON_OBJECT} X(, not|, and not| instead of| rather than) Y)"
)
_QUESTION = (
    "(where is X|where is X|where's X|where are X|where can i find X|where did i (leave|put) X|"
    "(do|can) you see X|have you seen X|(do you know|tell me|any idea) where X is|"
    "(which|what) is X|which way is X|how do i get to X|how (far|big|tall|wide) is X|"
    "what colou?r is X|is X (open|on|off|clean|empty|free|full|closed|locked|still there)|"
    "what is (on|in|inside|under) X|did (i|you|someone) (close|move|turn off|clean) X)"
).replace("colou?r", "(color|colour)")
_WISH = (
    "(i (need|want|would like|am looking for|can't find|lost|mean|could use) X|i'm (after|looking for) X|"
    "X (needs|could use) (cleaning|fixing|emptying|watering|a wipe)|X is (dirty|broken|in the way))"
)

COMMAND = f"{_OPENING}{_POLITE}{_ON_OBJECT} X{_CLOSING}(||.|?|!)"
# A second object does not limit which is meant: the first is to be found, wherever it is now.
TWO_STEPS = f"{_OPENING}{_POLITE}{_TWO_OBJECTS}(||| please|.)"
ASKING = f"{_OPENING}({_QUESTION}(?|?|)|{_QUESTION}?|{_WISH}(.|))"
IS_THERE = "(is there|is there|do we have|do you see|have we got|can you find|check if there is) X(| here| in here| anywhere| in this room)(?|)"
HOW_MANY = "(how many X( are there| are here| do you see| do we have|)?|count (the|all the) X|(which|what) X( are there|)?|are there any X?|list (the|all) X)"
ALL = "(the|the|the|all the|all the|all|all of the|those|my|all my|every one of the|each of the|)"
PURPOSE = (
    "((|i need |i want |find |find me |show me |is there |i'm looking for |take me |give me )"
    "(somewhere|something|a place|a spot|a thing|anything|the thing|the place) "
    "(to|to|to|i can|where i can|i can use to|that lets me|used to) DO|"
    "i (want|need|would like|have|am going|would love|'d like) to DO|i wanna DO|"
    "(where|where|how) (can|do|should|could) i DO?|what (can|do|should) i use to DO?|"
    "(help me|let me|time to|let's|i should|can i|i must|i think i will) DO|"
    "i (feel like|fancy|am thinking of) DOING|(something|a place|the thing) for DOING|"
    "where (you|people|one would) DO)"
)

# Where something is from the speaker: what follows the noun, and what may go before it.
_SIDE = "((on|on|to|to|at|off to|over on) (my|my|my|my|the|our) SIDE(||| side| hand side)|(to the |)SIDE of me)"
FROM_SPEAKER = {
    "left": (_SIDE.replace("SIDE", "left"), ""),
    "right": (_SIDE.replace("SIDE", "right"), ""),
    "front": (
        "((|||right |directly |just )(in front of|in front of|ahead of|before) (me|me|us)|"
        "straight ahead|up ahead|(that |)(i am|i'm) (facing|looking at))",
        "",
    ),
    "behind": ("((|||right |directly )behind (me|me|us)|(at|behind) my back|to my rear)", ""),
    "near": ("((next to|near|beside|by|close to|right by) (me|me|us)|within my reach)", ""),
    "nearest": (
        "((nearest|nearest to|closest to|closest to|closer to) (me|me|me|us|where i am|where i'm standing))",
        "(nearest|closest)",
    ),
    "farthest": (
        "((farthest|furthest)(| away) from (me|me|me|us|here|where i am|where i stand))",
        "(farthest|furthest|most distant)",
    ),
}
