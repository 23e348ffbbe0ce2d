// Generated from the server's models by `npm run types`.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** AbortMessage */
        AbortMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "game.abort";
            payload: components["schemas"]["Empty"];
        };
        /**
         * Absence
         * @description The side that has left, or null. In `claimIn` milliseconds the other may claim the game.
         */
        Absence: {
            /** Color */
            color: ("white" | "black") | null;
            /** Claimin */
            claimIn: number;
        };
        /** AbsenceMessage */
        AbsenceMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "room.absence";
            payload: components["schemas"]["Absence"];
        };
        /** ActivePreset */
        ActivePreset: {
            /** Id */
            id: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "both" | "white" | "black";
            /** Options */
            options: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /**
         * Annotation
         * @description `clock` is the mover's seconds left. `evaluation` is for White: "-1.25", or "#3" for a mate.
         *
         *     An arrow from a square to itself is a circle. Each of the `variations` replaces the move.
         */
        Annotation: {
            /** Text */
            text: string;
            /** Nags */
            nags: number[];
            /** Clock */
            clock: number | null;
            /** Evaluation */
            evaluation: string | null;
            /** Arrows */
            arrows: components["schemas"]["Arrow"][];
            /** Variations */
            variations: components["schemas"]["Variation"][];
        };
        /**
         * Answer
         * @description `offerId` binds the answer to one of the room's `openOffers`.
         */
        Answer: {
            /** Accept */
            accept: boolean;
            /** Seq */
            seq?: number;
            /** Offerid */
            offerId?: number;
        };
        /** AnswerMessage */
        AnswerMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @enum {string}
             */
            type: "draw.answer" | "takeback.answer" | "rematch.answer";
            payload: components["schemas"]["Answer"];
        };
        /** AnswerProposal */
        AnswerProposal: {
            /** Accept */
            accept: boolean;
            /** Seq */
            seq?: number;
            /** Proposalid */
            proposalId: number;
        };
        /** Arrow */
        Arrow: {
            /**
             * Color
             * @enum {string}
             */
            color: "green" | "red" | "yellow" | "blue";
            /** From */
            from: string;
            /** To */
            to: string;
        };
        /**
         * AskTakeback
         * @description Takes back one's last move, or with `toSeq` every move after that position.
         */
        AskTakeback: {
            /** Seq */
            seq: number;
            /** Toseq */
            toSeq?: number;
        };
        /**
         * AttributeStyle
         * @description How a piece's attribute is drawn. `maximum` names the attribute that bounds it.
         */
        AttributeStyle: {
            /** Attribute */
            attribute: string;
            /** Label */
            label: string;
            /**
             * Style
             * @enum {string}
             */
            style: "pips" | "bar" | "badge";
            /** Maximum */
            maximum: string | null;
        };
        /**
         * BadMove
         * @description The mover's chances were `couldHave` with the `better` line, and are `has` after the move.
         *
         *     `better` is played in place of the move, and `reply` after it.
         */
        BadMove: {
            /**
             * Grade
             * @enum {string}
             */
            grade: "inaccuracy" | "mistake" | "blunder";
            /** Reason */
            reason: string | null;
            /** Couldhave */
            couldHave: number;
            /** Has */
            has: number;
            /** Better */
            better: components["schemas"]["MoveRecord"][];
            /** Reply */
            reply: components["schemas"]["MoveRecord"][];
        };
        /**
         * Balance
         * @description What the lab found for a ready-made game. `score` is White's, from 0 to 1.
         */
        Balance: {
            /** Score */
            score: number;
            /** Interval */
            interval: number[];
            /**
             * Leaning
             * @enum {string}
             */
            leaning: "fair" | "white" | "black" | "unclear";
            /** Verdict */
            verdict: string;
            /** Method */
            method: string;
        };
        /**
         * BlackFigures
         * @description What differs on Black's pieces.
         */
        BlackFigures: {
            /** Glyphs */
            glyphs?: string[];
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
        };
        /**
         * BlackLetter
         * @description What differs on Black's pieces.
         */
        BlackLetter: {
            /** Text */
            text?: string;
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
        };
        /** BlankChoice */
        BlankChoice: {
            /** Value */
            value: string;
            /** Label */
            label: string;
        };
        /**
         * BlankReading
         * @description `text` is null while the blank is empty or at fault. `term` is the long form of a short one.
         *
         *     `names` are the pieces that can be named there, and `has` is all that a term there may need.
         *     `isOutOfPlace` says that this very term, and not one inside it, needs more than that. A path
         *     leads through long forms.
         */
        BlankReading: {
            /** Path */
            path: (string | number)[];
            /** Text */
            text: string | null;
            /** Term */
            term: {
                [key: string]: unknown;
            } | null;
            /** Names */
            names: components["schemas"]["NamedPiece"][];
            /** Has */
            has: string[];
            /** Isoutofplace */
            isOutOfPlace: boolean;
        };
        /**
         * BlockEntry
         * @description `example` is a whole block, ready to insert. `roles` are what a trigger offers as targets,
         *     and `ownRole` is the one of them that the piece with the trigger has.
         */
        BlockEntry: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Category
             * @enum {string}
             */
            category: "trigger" | "instant" | "standing" | "control" | "rule";
            /** Help */
            help: string;
            /** Params */
            params: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Example */
            example: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Exampletext */
            exampleText: string;
            /** Slots */
            slots: string[];
            /** Takestarget */
            takesTarget: boolean;
            /** Toplevel */
            topLevel: boolean;
            /** Roles */
            roles: string[];
            /** Ownrole */
            ownRole: string | null;
        };
        /**
         * Block
         * @description `params` are those of its `kind`. A target is a term that names pieces.
         */
        BlockFields: {
            /** Kind */
            kind: string;
            /** Params */
            params?: {
                [key: string]: unknown;
            };
            /**
             * Target
             * @default self
             */
            target?: string | {
                [key: string]: unknown;
            };
            /**
             * Children
             * @default []
             */
            children?: components["schemas"]["BlockFields"][];
            /**
             * Elsechildren
             * @default []
             */
            elseChildren?: components["schemas"]["BlockFields"][];
        };
        /** BlockLanguage */
        BlockLanguage: {
            /** Maxblocks */
            maxBlocks: number;
            /** Maxdepth */
            maxDepth: number;
            /** Maxcustommodifiers */
            maxCustomModifiers: number;
            targets: components["schemas"]["TargetSchemas"];
        };
        /**
         * Board
         * @description All that it takes to draw a board. The optional keys are there only if they hold anything.
         *
         *     `pieceTypes` are this game's, where they differ from the catalogue's.
         */
        Board: {
            /** Files */
            files: number;
            /** Ranks */
            ranks: number;
            /** Pieces */
            pieces: components["schemas"]["Piece"][];
            /** Holes */
            holes?: string[];
            /** Zones */
            zones?: components["schemas"]["Zone"][];
            /** Piecetypes */
            pieceTypes?: components["schemas"]["PieceType"][];
            look?: components["schemas"]["Surface"];
        };
        /** BoardColours */
        BoardColours: {
            /** Light */
            light: string;
            /** Dark */
            dark: string;
            /** Ink */
            ink: string;
        };
        /**
         * BoardPreview
         * @description A white piece stands on `square`. With no marks, the modifier has no board effect.
         */
        BoardPreview: {
            /** Files */
            files: number;
            /** Ranks */
            ranks: number;
            /** Square */
            square: string;
            /** Piecetype */
            pieceType: string;
            /** Marks */
            marks: components["schemas"]["PreviewMark"][];
        };
        /** BotLevel */
        BotLevel: {
            /** Level */
            level: number;
            /** Name */
            name: string;
        };
        /**
         * Briefing
         * @description What to read about a variant before playing it.
         */
        Briefing: {
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            rules: components["schemas"]["Rules"];
            /** Guides */
            guides: components["schemas"]["Guide"][];
        };
        /**
         * Button
         * @description One side's button for the legal moves whose `action` is its `id`. `rule` is a rule's name.
         *
         *     `usesLeft` is null if there is no limit, and `readyIn` counts the turns of a cooldown.
         */
        Button: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Usesleft */
            usesLeft: number | null;
            /** Readyin */
            readyIn: number;
            /** Rule */
            rule: string;
            /** Help */
            help: string;
        };
        /**
         * CastlingRule
         * @description `files` are where castling takes the piece, toward the a-file and away from it.
         *
         *     `rank` is counted from its own edge. `fromFile` picks the one that castles, of several. With
         *     `ontoPartner` the move is always written as in Chess960.
         */
        CastlingRule: {
            /** Files */
            files?: string[];
            /** Rank */
            rank?: number;
            /**
             * From file
             * Format: file
             */
            fromFile?: string;
            /** Onto partner */
            ontoPartner?: boolean;
        };
        /**
         * Catalogue
         * @description All that this server offers.
         */
        Catalogue: {
            /** Presets */
            presets: components["schemas"]["PresetEntry"][];
            /** Layouts */
            layouts: components["schemas"]["LayoutEntry"][];
            /** Piecetypes */
            pieceTypes: components["schemas"]["PieceType"][];
            /** Piecedefinitions */
            pieceDefinitions: components["schemas"]["PieceDefinition"][];
            /** Zones */
            zones: {
                [key: string]: string;
            };
            /** Games */
            games: components["schemas"]["ReadyMadeGame"][];
            /** Famousgames */
            famousGames: components["schemas"]["ListedGame"][];
            /** Librarynames */
            libraryNames: string[];
            /** Decks */
            decks: components["schemas"]["DeckEntry"][];
            /** Botlevels */
            botLevels: components["schemas"]["BotLevel"][];
            /** Modifierkinds */
            modifierKinds: components["schemas"]["KindEntry"][];
            /** Blocks */
            blocks: components["schemas"]["BlockEntry"][];
            blockLanguage: components["schemas"]["BlockLanguage"];
            /** Templates */
            templates: components["schemas"]["TemplateEntry"][];
            /** Profiles */
            profiles: {
                [key: string]: components["schemas"]["JsonValue"];
            }[];
            hosting: components["schemas"]["Hosting"];
        };
        /**
         * ClaimGame
         * @description What to make of a game that the opponent has left.
         */
        ClaimGame: {
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "win" | "draw";
        };
        /**
         * Click
         * @description A stroke to the clicked square. If it neither moves nor captures, it erases.
         */
        Click: {
            stroke: components["schemas"]["Stroke"];
            /**
             * Symmetry
             * @enum {string}
             */
            symmetry: "all" | "mirror" | "none";
        };
        ClientMessage: components["schemas"]["RoomCreateMessage"] | components["schemas"]["RoomJoinMessage"] | components["schemas"]["PingMessage"] | components["schemas"]["GameMoveMessage"] | components["schemas"]["SetRulesMessage"] | components["schemas"]["SetPresetsMessage"] | components["schemas"]["ProfileUpdateMessage"] | components["schemas"]["RuleChangeAnswerMessage"] | components["schemas"]["ResignMessage"] | components["schemas"]["TakebackAskMessage"] | components["schemas"]["OfferMessage"] | components["schemas"]["AnswerMessage"] | components["schemas"]["DrawClaimMessage"] | components["schemas"]["AbortMessage"] | components["schemas"]["GameClaimMessage"] | components["schemas"]["SetNameMessage"] | components["schemas"]["SayMessage"];
        /**
         * Clock
         * @description Milliseconds left when the message was sent. Only the `running` side's are falling.
         *
         *     `perMove` and `waitForBoth` are there if the room was made with them.
         */
        Clock: {
            /** White */
            white: number;
            /** Black */
            black: number;
            /** Running */
            running: ("white" | "black") | null;
            /** Base */
            base: number;
            /** Increment */
            increment: number;
            /** Permove */
            perMove?: boolean;
            /** Waitforboth */
            waitForBoth?: boolean;
        };
        /** ClockMessage */
        ClockMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "game.clock";
            payload: components["schemas"]["Clock"];
        };
        /**
         * ClockSetting
         * @description Each side's time, and what it gains for each whole turn.
         *
         *     With `perMove`, a side has `baseSeconds` afresh for each turn. With `waitForBoth`, no time runs
         *     until both sides have moved.
         */
        ClockSetting: {
            /** Baseseconds */
            baseSeconds: number;
            /** Incrementseconds */
            incrementSeconds?: number;
            /** Permove */
            perMove?: boolean;
            /** Waitforboth */
            waitForBoth?: boolean;
        };
        /**
         * CorrectResult
         * @description With "*" the game counts for nobody, and with null as it ended on the board.
         */
        CorrectResult: {
            /**
             * Type
             * @constant
             */
            type: "correct";
            /** Game */
            game: number;
            /** Score */
            score: ("1-0" | "0-1" | "1/2-1/2" | "0-0" | "*") | null;
        };
        /** Counter */
        Counter: {
            /** Label */
            label: string;
            /** Color */
            color: ("white" | "black") | null;
            /** Value */
            value: number | string;
        };
        /**
         * CreateRoom
         * @description `level` is the bot's, in a `bot` room. `name` and `features` are as in `JoinRoom`.
         *
         *     It has either a `setup`, or in `shelved` the key of a variant on this server's shelf.
         *
         *     With `keepScore`, the room and its rematches have a `score`. A `listed` room is public.
         */
        CreateRoom: {
            setup?: components["schemas"]["Setup"];
            /** Shelved */
            shelved?: string;
            /**
             * Mode
             * @enum {string}
             */
            mode?: "online" | "local" | "bot";
            /** Level */
            level?: number;
            /**
             * Color
             * @enum {string}
             */
            color?: "white" | "black" | "random";
            clock?: components["schemas"]["ClockSetting"] | null;
            /**
             * Rulechanges
             * @enum {string}
             */
            ruleChanges?: "host" | "consent" | "locked";
            /** Name */
            name?: string | null;
            /** Keepscore */
            keepScore?: boolean;
            /** Listed */
            listed?: boolean;
            /** Features */
            features?: string[];
        };
        /**
         * Custom modifier
         * @description A named tree of blocks.
         */
        CustomModifierFields: {
            /**
             * Version
             * @default 1
             */
            version?: number;
            /**
             * Id
             * @default null
             */
            id?: string | null;
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Primitives
             * @default []
             */
            primitives?: components["schemas"]["BlockFields"][];
        };
        /**
         * Deck
         * @description House rules, of which each side in `scope` is dealt one in secret.
         */
        Deck: {
            /** Cards */
            cards: components["schemas"]["HouseRule"][];
            /**
             * Scope
             * @enum {string}
             */
            scope?: "both" | "white" | "black";
        };
        /**
         * DeckEntry
         * @description A game of the library that has a deck of secret rules, with the number of its cards.
         */
        DeckEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Size */
            size: number;
        };
        /**
         * Declined
         * @description The kind of offer that was last declined, and who declined it.
         */
        Declined: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "draw" | "takeback" | "rules" | "rematch";
            /**
             * By
             * @enum {string}
             */
            by: "white" | "black";
        };
        /**
         * Diagram
         * @description A piece in the middle of an open board, `radius` squares from each edge.
         *
         *     Each of the `hurdles`, as `[right, forward]`, is an enemy piece that is there to be hopped.
         */
        Diagram: {
            /** Radius */
            radius: number;
            /** Squares */
            squares: components["schemas"]["DiagramSquare"][];
            /** Hurdles */
            hurdles: number[][];
        };
        /**
         * DiagramSquare
         * @description A square so far from the piece, as its owner sees it, on which a move can end.
         *
         *     With `first`, only a first step ends there. `onward` is the step by which its line goes on past
         *     the diagram's edge.
         */
        DiagramSquare: {
            /** Right */
            right: number;
            /** Forward */
            forward: number;
            /** Moves */
            moves: boolean;
            /** Captures */
            captures: boolean;
            /** First */
            first?: boolean;
            /** Onward */
            onward?: number[];
        };
        /**
         * Display
         * @description What the active rules ask the page to show. An optional key is there if it holds anything.
         *
         *     `seenBy` is there if something may be withheld from this viewer, and `fog` has the squares
         *     that it does not see.
         */
        Display: {
            /** Squares */
            squares: components["schemas"]["MarkedSquare"][];
            /** Edges */
            edges: components["schemas"]["MarkedEdge"][];
            /** Reserves */
            reserves: components["schemas"]["Reserve"][];
            /** Counters */
            counters: components["schemas"]["Counter"][];
            /** Attributes */
            attributes: components["schemas"]["AttributeStyle"][];
            /** Buttons */
            buttons?: components["schemas"]["Button"][];
            /** Notes */
            notes?: components["schemas"]["PieceNote"][];
            /** Rolls */
            rolls?: components["schemas"]["Roll"][];
            /** Secrets */
            secrets?: components["schemas"]["Secret"][];
            /**
             * Seenby
             * @enum {string}
             */
            seenBy?: "white" | "black" | "nobody";
            /** Fog */
            fog?: string[];
        };
        /** DrawClaimMessage */
        DrawClaimMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "draw.claim";
            payload: components["schemas"]["Empty"];
        };
        /**
         * Drawing
         * @description `undrawn` are the terms that no strokes can show. A click leaves them as they are.
         */
        Drawing: {
            /** Movement */
            movement: string;
            /** Strokes */
            strokes: components["schemas"]["Stroke"][];
            /** Undrawn */
            undrawn: string[];
            /** Error */
            error: string | null;
        };
        /** DrawingQuery */
        DrawingQuery: {
            /** Movement */
            movement: string;
            click?: components["schemas"]["Click"];
        };
        /**
         * Effect
         * @description Something to play on a square, or on the whole board, for `ttl` milliseconds.
         */
        Effect: {
            /** Kind */
            kind: string;
            /** Square */
            square: string | null;
            /** Ttl */
            ttl: number;
            /** Data */
            data: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /** Empty */
        Empty: Record<string, never>;
        /**
         * EndEvent
         * @description No more games begin. Those in play are played out, or with `now` aborted.
         */
        EndEvent: {
            /**
             * Type
             * @constant
             */
            type: "end";
            /** Now */
            now: boolean;
        };
        /**
         * EntryRows
         * @description A row for each entry, in the profile's order: "Knight (white): HP +2".
         */
        EntryRows: {
            /** Pertype */
            perType: string[];
            /** Perinstance */
            perInstance: string[];
        };
        /** ErrorMessage */
        ErrorMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "error";
            payload: components["schemas"]["Refusal"];
        };
        /**
         * EventGame
         * @description `white` and `black` are players. `score` is null while it is played, and "*" if void.
         *
         *     `roomCode` is null until its room has been made.
         */
        EventGame: {
            /** Number */
            number: number;
            /** Round */
            round: number;
            /** Roomcode */
            roomCode: string | null;
            /** White */
            white: number;
            /** Black */
            black: number;
            /** Score */
            score: ("1-0" | "0-1" | "1/2-1/2" | "0-0" | "*") | null;
            /** Corrected */
            corrected: boolean;
        };
        /** EventRound */
        EventRound: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Round */
            round: number;
        };
        /**
         * EventTerms
         * @description `variants` are the names of the setups, which the rounds take in turn.
         */
        EventTerms: {
            /**
             * Format
             * @enum {string}
             */
            format: "round-robin" | "arena";
            /** Minutes */
            minutes: number | null;
            /** Variants */
            variants: string[];
            clock: components["schemas"]["Clock"];
            /** Noshowseconds */
            noShowSeconds: number;
            /** Mostplayers */
            mostPlayers: number;
            /** Mostrounds */
            mostRounds: number;
        };
        /**
         * EventView
         * @description `you` is the player whose token asked. `endsIn` is what an arena has left, in milliseconds.
         *
         *     Once it `isClosing`, no more games begin.
         */
        EventView: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            terms: components["schemas"]["EventTerms"];
            /**
             * Stage
             * @enum {string}
             */
            stage: "gathering" | "playing" | "ended";
            /** Isclosing */
            isClosing: boolean;
            /** Endsin */
            endsIn: number | null;
            /** Standings */
            standings: components["schemas"]["Standing"][];
            /** Games */
            games: components["schemas"]["EventGame"][];
            /** You */
            you: number | null;
            /** Isorganiser */
            isOrganiser: boolean;
        };
        /** Example */
        Example: {
            /** Moves */
            moves: string;
            /** Result */
            result: string;
            /** Pgn */
            pgn: string;
        };
        /**
         * FaultyDocument
         * @description A document that failed its check, as it was written, for an editor to open.
         */
        FaultyDocument: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "setup" | "layout" | "profile" | "customModifier" | "piece" | "houseRule";
            /** Content */
            content: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /**
         * FigureArt
         * @description One figure, or two drawn together, perhaps `on` a wooden token. `turn` is clockwise.
         */
        FigureArt: {
            /**
             * On
             * @enum {string}
             */
            on?: "disc" | "wedge" | "octagon";
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
            /**
             * Size
             * @enum {string}
             */
            size?: "large" | "medium" | "small";
            /** Glyphs */
            glyphs: string[];
            /**
             * Turn
             * @enum {integer}
             */
            turn?: 0 | 90 | 180 | 270;
            /** Black */
            black?: components["schemas"]["BlackFigures"];
        };
        /**
         * Figures
         * @description Where the verdict `dependsOnStrength`, the `leaning` is `unclear`.
         */
        Figures: {
            /** Games */
            games: number;
            /** White */
            white: number;
            /** Draws */
            draws: number;
            /** Black */
            black: number;
            /** Unfinished */
            unfinished: number;
            /** Score */
            score: number | null;
            /** Interval */
            interval: number[] | null;
            /**
             * Leaning
             * @enum {string}
             */
            leaning: "fair" | "white" | "black" | "unclear";
            /** Verdict */
            verdict: string;
            /** Dependsonstrength */
            dependsOnStrength: boolean;
            stronger: components["schemas"]["Stronger"] | null;
            /** Medianlength */
            medianLength: number;
            /** Lengths */
            lengths: components["schemas"]["LengthBand"][];
            /** Endings */
            endings: components["schemas"]["houserules__lab__shapes__Ending"][];
        };
        /**
         * FilledRecipe
         * @description `parts` are the sentence. `presets` are those that the rule needs beside it.
         *
         *     A sentence that `namesASide` says itself whom it is for, and so keeps the scope of both sides.
         */
        FilledRecipe: {
            /** Parts */
            parts: (string | components["schemas"]["SentenceBlank"])[];
            /** Values */
            values: string[];
            rule: components["schemas"]["HouseRule"];
            /** Presets */
            presets: components["schemas"]["ActivePreset"][];
            /** Namesaside */
            namesASide: boolean;
        };
        /** Finding */
        Finding: {
            /**
             * Code
             * @enum {string}
             */
            code: "FORCED_WIN" | "QUICK_WINS" | "MOSTLY_DRAWS" | "OFTEN_UNFINISHED" | "IDLE_RULE";
            /** Message */
            message: string;
            example: components["schemas"]["Example"];
        };
        /**
         * FirstStepRule
         * @description By default two squares, from its first two ranks.
         */
        FirstStepRule: {
            /**
             * Squares
             * @enum {integer}
             */
            squares?: 2 | 3;
            /**
             * Zone
             * Format: id
             */
            zone?: string;
        };
        /**
         * Fix
         * @description `score` is White's, in `games` games that had no part in choosing it.
         */
        Fix: {
            /** Setup */
            setup: {
                [key: string]: unknown;
            };
            /** Description */
            description: string;
            /** Score */
            score: number;
            /** Interval */
            interval: number[];
            /** Games */
            games: number;
            /** Caveat */
            caveat?: string;
        };
        /**
         * FixProgress
         * @description `share` goes from 0 to 1, and never back.
         */
        FixProgress: {
            /** Stage */
            stage: string;
            /** Games */
            games: number;
            /** Share */
            share: number;
        };
        /**
         * FixUpdate
         * @description One line of a search for fixes. The last line has the `mending` or an `error`.
         *
         *     Some earlier lines have what is known `soFar`, for a client that stops early.
         */
        FixUpdate: {
            progress: components["schemas"]["FixProgress"];
            soFar?: components["schemas"]["Mending"];
            mending?: components["schemas"]["Mending"];
            error?: components["schemas"]["Refusal"];
        };
        /**
         * FullSetup
         * @description A setup as it is written, with every default filled in.
         */
        FullSetup: {
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Pieces */
            pieces?: components["schemas"]["PieceDefinition"][];
            /** Zones */
            zones?: {
                [key: string]: string[] | components["schemas"]["SidedZone"];
            };
            look?: components["schemas"]["Look"];
            deck?: components["schemas"]["Deck"];
            /** Roll */
            roll?: string;
            /** Version */
            version: number;
            /** Layout */
            layout: string | components["schemas"]["Layout"];
            /** Fen */
            fen: string | null;
            /** Presets */
            presets: components["schemas"]["ActivePreset"][];
            /** Rules */
            rules?: components["schemas"]["HouseRule"][];
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Seed */
            seed: number | null;
        };
        /** GameClaimMessage */
        GameClaimMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "game.claim";
            payload: components["schemas"]["ClaimGame"];
        };
        /**
         * GameDelta
         * @description The step from `seq - 1` to `seq`. An optional field that is absent has not changed.
         *
         *     `record` joins the log. A takeback has none, and drops the entries after `undoneTo` instead.
         *     `changedPieces` are new, or replace those with the same id. `holes` are all of the board's.
         */
        GameDelta: {
            /** Fen */
            fen: string;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            /** Check */
            check: boolean;
            /** Attackedroyals */
            attackedRoyals: string[];
            /** Halfmovesplayed */
            halfMovesPlayed: number;
            /** Halfmovesleft */
            halfMovesLeft: number;
            /** Canclaimdraw */
            canClaimDraw: boolean;
            result: components["schemas"]["Result"] | null;
            /** Seq */
            seq: number;
            /** Legalmoves */
            legalMoves: components["schemas"]["LegalMove"][];
            record: components["schemas"]["LogEntry"] | null;
            /** Effects */
            effects: components["schemas"]["Effect"][];
            /** Changedpieces */
            changedPieces: components["schemas"]["Piece"][];
            /** Removedpieces */
            removedPieces: number[];
            clock: components["schemas"]["Clock"] | null;
            /** Undoneto */
            undoneTo?: number;
            /** Holes */
            holes?: string[];
            display?: components["schemas"]["Display"];
            rules?: components["schemas"]["Rules"];
            room?: components["schemas"]["RoomStatus"];
        };
        /** GameDeltaMessage */
        GameDeltaMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "game.delta";
            payload: components["schemas"]["GameDelta"];
        };
        /** GameFamily */
        GameFamily: {
            /** Title */
            title: string;
            /** Description */
            description: string;
            /** Games */
            games: components["schemas"]["ListedGame"][];
        };
        /** GameMoveMessage */
        GameMoveMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "game.move";
            payload: components["schemas"]["PlayMove"];
        };
        /**
         * GamePicture
         * @description A game's starting position, as a board draws it.
         */
        GamePicture: {
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
        };
        /**
         * GameState
         * @description Everything about a room. It replaces whatever the client held.
         *
         *     `log` follows the position whose `seq` is `logStart`, which is 0 when the log is whole.
         *     `tags` are those of White, Black, Event and Date that a game from a file came with.
         */
        GameState: {
            /** Fen */
            fen: string;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            /** Check */
            check: boolean;
            /** Attackedroyals */
            attackedRoyals: string[];
            /** Halfmovesplayed */
            halfMovesPlayed: number;
            /** Halfmovesleft */
            halfMovesLeft: number;
            /** Canclaimdraw */
            canClaimDraw: boolean;
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            /** Seq */
            seq: number;
            /** Legalmoves */
            legalMoves: components["schemas"]["LegalMove"][];
            /** Log */
            log: components["schemas"]["LogEntry"][];
            /** Logstart */
            logStart: number;
            rules: components["schemas"]["Rules"];
            clock: components["schemas"]["Clock"] | null;
            room: components["schemas"]["RoomStatus"];
            presence: components["schemas"]["Presence"];
            /** Piecetypes */
            pieceTypes: components["schemas"]["PieceType"][];
            /** Tags */
            tags: {
                [key: string]: string;
            };
        };
        /** GameStateMessage */
        GameStateMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "game.state";
            payload: components["schemas"]["GameState"];
        };
        /**
         * GlyphArt
         * @description One or two figures, drawn together. `turn` is clockwise, and `flipped` says if it is 180.
         */
        GlyphArt: {
            /** Glyphs */
            glyphs: string[];
            /** Flipped */
            flipped: boolean;
            /** Turn */
            turn?: number;
            /**
             * On
             * @enum {string}
             */
            on?: "disc" | "wedge" | "octagon";
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
            /**
             * Size
             * @enum {string}
             */
            size?: "large" | "medium" | "small";
            black?: components["schemas"]["BlackFigures"];
        };
        /**
         * Guide
         * @description What a piece does under the rules in force.
         *
         *     `untold` has a sentence for each rule that changes its moves in a way that neither the
         *     `diagram` nor the `words` can show. In a list, `only` names the side of a type that differs.
         */
        Guide: {
            type: components["schemas"]["PieceType"];
            /** Words */
            words: string[];
            /** Untold */
            untold: string[];
            diagram: components["schemas"]["Diagram"];
            /**
             * Only
             * @enum {string}
             */
            only?: "white" | "black";
        };
        /**
         * Health
         * @description Without its database a server is `down`. Without Redis it is `degraded`, and only slower.
         */
        Health: {
            /**
             * Status
             * @enum {string}
             */
            status: "ok" | "degraded" | "down";
        };
        /** HeldSeat */
        HeldSeat: {
            /** Roomcode */
            roomCode: string;
            /** Token */
            token: string;
        };
        /**
         * Hint
         * @description A good move in the state `seq`. `squares` are those that it leaves and reaches.
         */
        Hint: {
            /** Seq */
            seq: number;
            /** Uci */
            uci: string;
            /** San */
            san: string;
            /** Squares */
            squares: string[];
        };
        /**
         * Hosting
         * @description What the server's host has switched on. `lanUrl` is its address on the local network.
         */
        Hosting: {
            /** Listings */
            listings: boolean;
            /** Shelf */
            shelf: boolean;
            /** Lanurl */
            lanUrl: string | null;
        };
        /**
         * HouseRule
         * @description A house rule as it is written, with every default filled in.
         */
        HouseRule: {
            /** Version */
            version: number;
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "both" | "white" | "black";
            /** Blocks */
            blocks: {
                [key: string]: components["schemas"]["JsonValue"];
            }[];
        };
        /**
         * ImpliedTraits
         * @description The traits that follow from the others unless they are given.
         */
        ImpliedTraits: {
            /** Takesenpassant */
            takesEnPassant: boolean;
            /** Resetsclock */
            resetsClock: boolean;
            /** Countsas */
            countsAs: string[];
        };
        /**
         * Imported
         * @description What a file or pasted text holds. The field that `kind` names is set; a FEN is a setup.
         *
         *     If it is `unreadable`, `description` says why, and `faulty` has it if its kind is known.
         *     `position` is set for any well-formed FEN, even one that plain chess refuses. `moreGames` says
         *     that the file goes on past the games listed. `sections` name those of an INI file, in order.
         */
        Imported: {
            /** Kind */
            kind: ("setup" | "layout" | "profile" | "customModifier" | "piece" | "houseRule") | ("games" | "sections" | "unreadable");
            /** Description */
            description: string;
            setup?: components["schemas"]["FullSetup"];
            layout?: components["schemas"]["Layout"];
            /** Profile */
            profile?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Custommodifier */
            customModifier?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Piece */
            piece?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            houseRule?: components["schemas"]["HouseRule"];
            /** Games */
            games?: components["schemas"]["ImportedGame"][];
            /** Sections */
            sections?: string[];
            /** Moregames */
            moreGames?: boolean;
            position?: components["schemas"]["ImportedPosition"];
            faulty?: components["schemas"]["FaultyDocument"];
        };
        /**
         * ImportedGame
         * @description One game of a file. With a `problem` it cannot be opened.
         */
        ImportedGame: {
            /** Index */
            index: number;
            /** Title */
            title: string;
            /** Halfmoves */
            halfMoves: number;
            /** Result */
            result: string;
            /** Problem */
            problem: string | null;
        };
        /**
         * ImportedPosition
         * @description A FEN, and the presets that its extensions need. Other rules may be needed to play it.
         */
        ImportedPosition: {
            /** Fen */
            fen: string;
            /** Presets */
            presets: components["schemas"]["ActivePreset"][];
        };
        /**
         * Influence
         * @description In how many games, and on how many half-moves, a rule made a difference.
         */
        Influence: {
            /** Name */
            name: string;
            /** Games */
            games: number;
            /** Halfmoves */
            halfMoves: number;
        };
        /**
         * Inscription
         * @description Words to spread along the river, whose middle is `y` from the top.
         */
        Inscription: {
            /** Words */
            words: string[];
            /** Y */
            y: number;
        };
        /** InstanceEntryFields */
        InstanceEntryFields: {
            /** Kind */
            kind: string;
            /**
             * Square
             * Format: square
             */
            square: string;
            /** Value */
            value: unknown;
        };
        /**
         * JoinEvent
         * @description `token` is a random secret of the client's own making, which holds its seat in each game.
         *
         *     Sent again, it is the same player, who is back if they had left.
         */
        JoinEvent: {
            /** Name */
            name: string;
            /** Token */
            token: string;
        };
        /**
         * JoinRoom
         * @description `token` takes one's seat again. `watch` leaves a free seat free.
         *
         *     `newToken` is a random secret of the client's own making for the free seat. Sent again, it
         *     takes the same seat, so a join whose answer was lost can be repeated.
         *
         *     `name` is a nickname for the seat, if that has none yet.
         *
         *     With `recentLog`, the state holds at most that many entries of the log, the latest.
         *
         *     `features` say what the client can show. With "secrets" it can show a game that hides something.
         *     With "absence" it is sent `room.absence`, and its player can claim a game that was left.
         */
        JoinRoom: {
            /** Roomcode */
            roomCode: string;
            /** Token */
            token?: string | null;
            /** Newtoken */
            newToken?: string;
            /** Watch */
            watch?: boolean;
            /** Name */
            name?: string | null;
            /** Recentlog */
            recentLog?: number;
            /** Features */
            features?: string[];
        };
        JsonValue: unknown;
        /** KindEntry */
        KindEntry: {
            /** Id */
            id: string;
            /** Attribute */
            attribute: string;
            /** Label */
            label: string;
            /** Help */
            help: string;
            /** Schema */
            schema: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            example: components["schemas"]["JsonValue"];
        };
        /**
         * LabQuery
         * @description `games` is at most the server's limit. For a report, that is its default too.
         */
        LabQuery: {
            setup: components["schemas"]["Setup"];
            /** Games */
            games?: number;
            /** Seed */
            seed?: number;
        };
        /**
         * LabUpdate
         * @description One line of a lab job's answer. The last line has a `report` or an `error`.
         *
         *     Some earlier lines have a report of the games `soFar`, for a client that stops early.
         */
        LabUpdate: {
            /** Planned */
            planned: number;
            figures: components["schemas"]["Figures"];
            soFar?: components["schemas"]["Report"];
            report?: components["schemas"]["Report"];
            error?: components["schemas"]["Refusal"];
        };
        /** Language */
        Language: {
            /** Blocks */
            blocks: components["schemas"]["PaletteBlock"][];
            /** Terms */
            terms: components["schemas"]["TermEntry"][];
            /** Maxblocks */
            maxBlocks: number;
            /** Maxdepth */
            maxDepth: number;
        };
        /**
         * Layout
         * @description A starting position, and the settings that go with it.
         *
         *     `doubleStep` has the sides whose pawns may double-step, by default both. `promotions` are by
         *     default queen, rook, bishop, knight and any fairy type. `castler` holds the castling rights.
         *     `kingless` has the sides that are meant to have no royal piece.
         */
        Layout: {
            /** Fen */
            fen: string;
            /** Version */
            version?: number;
            /** Id */
            id?: string;
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Double step */
            doubleStep?: ("white" | "black")[];
            /** Promotions */
            promotions?: string[] | null;
            /** Castler */
            castler?: string;
            /** Kingless */
            kingless?: ("white" | "black")[];
            /** Suggested presets */
            suggestedPresets?: string[];
        };
        /** LayoutEntry */
        LayoutEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Fen */
            fen: string;
            /** Doublestep */
            doubleStep: ("white" | "black")[];
            /** Promotions */
            promotions: string[] | null;
            /** Castler */
            castler: string;
            /** Kingless */
            kingless: ("white" | "black")[];
            /** Suggestedpresets */
            suggestedPresets: string[];
            facts: components["schemas"]["Board"];
            /** Shuffled */
            shuffled: boolean;
        };
        /** LegalMove */
        LegalMove: {
            /** Uci */
            uci: string;
            /** From */
            from: string | null;
            /** To */
            to: string;
            /** Promotion */
            promotion?: string;
            /** Drop */
            drop?: string;
            /** Gate */
            gate?: string;
            /** Gatesquare */
            gateSquare?: string;
            /** Capture */
            capture?: boolean;
            /** Castling */
            castling?: boolean;
            /** Action */
            action?: string;
            /** Label */
            label?: string;
            /** Lands */
            lands?: string;
        };
        /**
         * LengthBand
         * @description The games that lasted from `shortest` to `longest` half-moves.
         */
        LengthBand: {
            /** Shortest */
            shortest: number;
            /** Longest */
            longest: number;
            /** Games */
            games: number;
        };
        /**
         * LetterArt
         * @description One letter, Chinese character or emoji. With an `ink` its token is of wood for both sides.
         *
         *     `figure` takes the character's place for a player who asks for figures.
         */
        LetterArt: {
            /**
             * On
             * @enum {string}
             */
            on?: "disc" | "wedge" | "octagon";
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
            /**
             * Size
             * @enum {string}
             */
            size?: "large" | "medium" | "small";
            /** Text */
            text: string;
            /**
             * Figure
             * @example pawn
             * @example knight
             * @example bishop
             * @example rook
             * @example queen
             * @example king
             * @example ferz
             * @example wazir
             * @example elephant
             * @example cannon
             * @example centaur
             * @example zebra
             * @example camel
             * @example duck
             * @example lion
             * @example giraffe
             * @example chick
             * @example hen
             * @example hawk
             * @example dragon
             * @example wolf
             * @example cat
             * @example serpent
             * @example lance
             * @example sword
             * @example bow
             * @example shield
             * @example helmet
             * @example shuriken
             * @example banner
             * @example chariot
             * @example man
             * @example sun
             * @example moon
             * @example star
             * @example tower
             * @example tent
             * @example temple
             * @example khun
             * @example met
             * @example khon
             * @example rua
             * @example bia
             * @example cowrie
             */
            figure?: string;
            /** Black */
            black?: components["schemas"]["BlackLetter"];
        };
        /** ListedGame */
        ListedGame: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Othernames */
            otherNames: string[];
            /** Introduction */
            introduction: string;
            /** Origin */
            origin: string;
            /** Piecenames */
            pieceNames: string[];
        };
        /**
         * Listing
         * @description A listed game. While it is `waiting`, the seat opposite `hostColor` is free.
         */
        Listing: {
            /** Roomcode */
            roomCode: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "online" | "local" | "bot";
            /** Waiting */
            waiting: boolean;
            /** Seq */
            seq: number;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            /** Fog */
            fog?: string[];
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Layoutname */
            layoutName: string;
            /** Presetnames */
            presetNames: string[];
            /** Houserulenames */
            houseRuleNames: string[];
            /** Profilename */
            profileName: string | null;
            clock: components["schemas"]["Clock"] | null;
            /** Updatedat */
            updatedAt: number;
            names?: components["schemas"]["Nicknames"];
            score?: components["schemas"]["SeriesScore"];
            event?: components["schemas"]["EventRound"];
            /**
             * Hostcolor
             * @enum {string}
             */
            hostColor: "white" | "black";
        };
        /**
         * ListingPage
         * @description `next` is the `after` of the following page, or null if there is none.
         */
        ListingPage: {
            /** Games */
            games: components["schemas"]["Listing"][];
            /** Next */
            next: string | null;
        };
        /**
         * LiveBoard
         * @description A game as a stranger sees it.
         */
        LiveBoard: {
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            /** Game */
            game: number;
            clock: components["schemas"]["Clock"] | null;
        };
        /**
         * LogEntry
         * @description One change to the game. `notes` tell, in words, of rule changes and of an end off the board.
         *
         *     `seq` names the position after it.
         */
        LogEntry: {
            /** Seq */
            seq: number;
            move: components["schemas"]["MoveRecord"] | null;
            /** Notes */
            notes: string[];
        };
        /**
         * LogPart
         * @description `log` follows the position whose `seq` is `logStart`, which is 0 if nothing came before.
         */
        LogPart: {
            /** Logstart */
            logStart: number;
            /** Log */
            log: components["schemas"]["LogEntry"][];
        };
        /**
         * LoggedAnnotation
         * @description `seq` is that of the move's entry in the log, or 0 for before the first move.
         */
        LoggedAnnotation: {
            /** Text */
            text: string;
            /** Nags */
            nags: number[];
            /** Clock */
            clock: number | null;
            /** Evaluation */
            evaluation: string | null;
            /** Arrows */
            arrows: components["schemas"]["Arrow"][];
            /** Variations */
            variations: components["schemas"]["Variation"][];
            /** Seq */
            seq: number;
        };
        /**
         * Look
         * @description How the board is drawn. It changes no rule, and what lies off the board is left out.
         *
         *     On a `lined` board the pieces stand on the points. The `river` runs above that rank, and there
         *     it has room for an `inscription`. `crosses` and `shaded` take rectangles and zones: a
         *     cross is both diagonals. Each of the `lines` joins two squares. A dot is on its point, or else
         *     at its square's far right corner, as White sees it. The `unmarked` zones get no outline.
         */
        Look: {
            /**
             * Board
             * @enum {string}
             */
            board?: "checkered" | "plain" | "lined";
            /**
             * Tone
             * @enum {string}
             */
            tone?: "maple" | "honey" | "walnut" | "sand" | "clay" | "moss" | "sky" | "slate";
            /** River */
            river?: number;
            /** Inscription */
            inscription?: string;
            /** Crosses */
            crosses?: string[];
            /** Lines */
            lines?: string[];
            /** Dots */
            dots?: string[];
            /** Shaded */
            shaded?: string[];
            /** Unmarked */
            unmarked?: string[];
            /** Sides */
            sides?: components["schemas"]["SideNames"];
        };
        /**
         * MadeEvent
         * @description `token` is the organiser's secret.
         */
        MadeEvent: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /**
         * MarkedEdge
         * @description An edge of the board, as White sees it.
         */
        MarkedEdge: {
            /**
             * Edge
             * @enum {string}
             */
            edge: "left" | "right" | "top" | "bottom";
            /** Kind */
            kind: string;
            /** Label */
            label: string;
            /**
             * Tone
             * @enum {string}
             */
            tone: "danger" | "goal" | "neutral";
        };
        /** MarkedSquare */
        MarkedSquare: {
            /** Square */
            square: string;
            /** Kind */
            kind: string;
            /** Label */
            label: string;
            /**
             * Tone
             * @enum {string}
             */
            tone: "danger" | "goal" | "neutral";
            /** Turnsleft */
            turnsLeft?: number;
        };
        /**
         * Measure
         * @description A piece type's `value` in pawns, as the bot judges White's.
         *
         *     `reach` has, by origin, the squares where one side's could land if the other pieces stood right.
         *     It lacks castling, and moves that a rule's own code makes.
         */
        Measure: {
            /** Value */
            value: number;
            /** Reach */
            reach: {
                [key: string]: string[];
            };
        };
        /**
         * Mending
         * @description `before` is of the setup as it was given. `tried` counts changed setups, in `games` games.
         */
        Mending: {
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "fixed" | "fair" | "unfixable" | "stopped";
            /** Conclusion */
            conclusion: string;
            before: components["schemas"]["Figures"];
            /** Fixes */
            fixes: components["schemas"]["Fix"][];
            /** Tried */
            tried: number;
            /** Games */
            games: number;
            /** Method */
            method: string;
        };
        /**
         * MergeQuery
         * @description `setup` says which pieces and zones the two may name.
         */
        MergeQuery: {
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Other */
            other: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            setup?: components["schemas"]["Setup"];
        };
        /**
         * Modifier
         * @description One effective modifier of a piece, with the chain of its sources.
         */
        Modifier: {
            /** Kind */
            kind: string;
            /** Label */
            label: string;
            value: components["schemas"]["JsonValue"];
            /** Text */
            text: string;
            /** Sources */
            sources: components["schemas"]["ModifierSource"][];
        };
        /**
         * ModifierQuery
         * @description `pieceType` is the piece to draw it on, by default a pawn.
         *
         *     With a `setup`, its blocks are judged as they would act on such a piece in that game.
         */
        ModifierQuery: {
            /** Modifier */
            modifier: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Piecetype */
            pieceType?: string;
            setup?: components["schemas"]["Setup"];
        };
        /** ModifierSource */
        ModifierSource: {
            /** Source */
            source: string;
            value: components["schemas"]["JsonValue"];
            /** Text */
            text: string;
        };
        /**
         * Moment
         * @description A position of a game, with the rules that were in force in it.
         */
        Moment: {
            /** Fen */
            fen: string;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            /** Check */
            check: boolean;
            /** Attackedroyals */
            attackedRoyals: string[];
            /** Halfmovesplayed */
            halfMovesPlayed: number;
            /** Halfmovesleft */
            halfMovesLeft: number;
            /** Canclaimdraw */
            canClaimDraw: boolean;
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            rules: components["schemas"]["Rules"];
        };
        /**
         * MoveFinding
         * @description What the bot makes of the move that leads to `seq`, and of the position after it.
         */
        MoveFinding: {
            /** Chances */
            chances: number;
            /** Evaluation */
            evaluation: string | null;
            /** Seq */
            seq: number;
            move: components["schemas"]["MoveRecord"];
            /** Isbest */
            isBest: boolean;
            fault: components["schemas"]["BadMove"] | null;
        };
        /** MoveRecord */
        MoveRecord: {
            /** Uci */
            uci: string;
            /** San */
            san: string;
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Piece */
            piece: string;
            /** From */
            from: string | null;
            /** To */
            to: string;
            /** Victim */
            victim: string | null;
            /** Victimdied */
            victimDied: boolean;
            /** Promotion */
            promotion: string | null;
            /** Castling */
            castling: boolean;
            /** Enpassant */
            enPassant: boolean;
            /** Check */
            check: boolean;
            /** Mate */
            mate: boolean;
            /** Turnnumber */
            turnNumber: number;
            /** Lines */
            lines: string[];
            /** Effects */
            effects: components["schemas"]["Effect"][];
            /** Action */
            action?: string;
            /** Squares */
            squares?: string[];
        };
        /**
         * MovesPreview
         * @description The moves of one piece if it were its turn: under the profile, and without it.
         *
         *     With `errors`, the setup cannot be played and the other lists are empty.
         */
        MovesPreview: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Moves */
            moves: components["schemas"]["LegalMove"][];
            /** Plainmoves */
            plainMoves: components["schemas"]["LegalMove"][];
            /** Modifiers */
            modifiers: components["schemas"]["Modifier"][];
        };
        /** MovesQuery */
        MovesQuery: {
            setup: components["schemas"]["Setup"];
            /** Square */
            square: string;
        };
        /** NamedPiece */
        NamedPiece: {
            /** Role */
            role: string;
            /** Text */
            text: string;
        };
        /**
         * NarratedDeck
         * @description The cards from which each side in `scope` is dealt a secret rule.
         */
        NarratedDeck: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "both" | "white" | "black";
            /** Cards */
            cards: components["schemas"]["NarratedRule"][];
        };
        /**
         * NarratedRule
         * @description A house rule, and in `text` what its blocks do.
         */
        NarratedRule: {
            rule: components["schemas"]["HouseRule"];
            /** Text */
            text: string;
        };
        /**
         * Narration
         * @description `modifier` is canonical, and null if there are `errors`.
         *
         *     Its `warnings` are for blocks that can never act, which `text` and `preview` leave out.
         */
        Narration: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Warnings */
            warnings: components["schemas"]["Problem"][];
            /** Text */
            text: string;
            /** Phrases */
            phrases: components["schemas"]["Phrase"][];
            /** Blanks */
            blanks: components["schemas"]["BlankReading"][];
            /** Presets */
            presets: string[];
            /** Modifier */
            modifier: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            preview: components["schemas"]["BoardPreview"] | null;
        };
        /**
         * NewEvent
         * @description The rounds take the `setups` in turn. An arena, and nothing else, lasts some `minutes`.
         */
        NewEvent: {
            /** Name */
            name: string;
            /**
             * Format
             * @enum {string}
             */
            format: "round-robin" | "arena";
            /** Minutes */
            minutes?: number;
            /** Setups */
            setups: components["schemas"]["Setup"][];
            clock: components["schemas"]["ClockSetting"];
        };
        /** Nicknames */
        Nicknames: {
            /** White */
            white: string | null;
            /** Black */
            black: string | null;
        };
        /** NotedFault */
        NotedFault: {
            /**
             * Grade
             * @enum {string}
             */
            grade: "inaccuracy" | "mistake" | "blunder";
            /** Reason */
            reason: string | null;
            /** Better */
            better: string[];
        };
        /**
         * NotedFinding
         * @description What a file keeps of a `MoveFinding`.
         */
        NotedFinding: {
            /** Seq */
            seq: number;
            /** Evaluation */
            evaluation: string | null;
            fault?: components["schemas"]["NotedFault"];
        };
        /** OfferMessage */
        OfferMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @enum {string}
             */
            type: "draw.offer" | "rematch.offer";
            payload: components["schemas"]["Empty"];
        };
        /**
         * Offers
         * @description Who has made each offer that stands.
         */
        Offers: {
            /** Draw */
            draw: ("white" | "black") | null;
            /** Takeback */
            takeback: ("white" | "black") | null;
            /** Rematch */
            rematch: ("white" | "black") | null;
        };
        /**
         * OpenOffer
         * @description `summary` and `terms` together say all that accepting does. They never change under one `id`.
         *
         *     `toSeq` is the position that a takeback returns to, or that a rematch starts from.
         */
        OpenOffer: {
            /** Id */
            id: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "draw" | "takeback" | "rules" | "rematch";
            /**
             * By
             * @enum {string}
             */
            by: "white" | "black";
            /** Summary */
            summary: string;
            /** Terms */
            terms: string[];
            /** Toseq */
            toSeq: number | null;
        };
        /**
         * OpenedGame
         * @description A one-screen room that holds the game with its whole history.
         */
        OpenedGame: {
            /** Roomcode */
            roomCode: string;
            /** Token */
            token: string;
            /** Warnings */
            warnings: string[];
        };
        /**
         * Opinion
         * @description `line` is how the bot would go on.
         */
        Opinion: {
            /** Chances */
            chances: number;
            /** Evaluation */
            evaluation: string | null;
            /** Line */
            line: components["schemas"]["MoveRecord"][];
        };
        /** OriginQuery */
        OriginQuery: {
            /** Rule */
            rule: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            setup?: components["schemas"]["Setup"];
        };
        /**
         * Outlook
         * @description The position under the new rules, which is null with any `errors` and in a hidden game.
         *
         *     `consequences` say how it differs from the present one, and `squares` where. Without
         *     `errors`, `needsConsent` says whether the change would be a proposal.
         */
        Outlook: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Consequences */
            consequences: string[];
            /** Squares */
            squares: string[];
            position: components["schemas"]["Position"] | null;
            /** Needsconsent */
            needsConsent?: boolean;
        };
        /**
         * OutlookQuery
         * @description New rules for the game at `seq`, which must be its latest.
         */
        OutlookQuery: {
            /** Presets */
            presets?: (string | components["schemas"]["PresetChoice"])[];
            /** Rules */
            rules?: {
                [key: string]: components["schemas"]["JsonValue"];
            }[];
            /** Profile */
            profile?: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Seq */
            seq: number;
        };
        /**
         * OwnGame
         * @description A game with the sides that the token `plays` in it. The rest is a spectator's view.
         */
        OwnGame: {
            /** Roomcode */
            roomCode: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "online" | "local" | "bot";
            /** Waiting */
            waiting: boolean;
            /** Seq */
            seq: number;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            /** Fog */
            fog?: string[];
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Layoutname */
            layoutName: string;
            /** Presetnames */
            presetNames: string[];
            /** Houserulenames */
            houseRuleNames: string[];
            /** Profilename */
            profileName: string | null;
            clock: components["schemas"]["Clock"] | null;
            /** Updatedat */
            updatedAt: number;
            names?: components["schemas"]["Nicknames"];
            score?: components["schemas"]["SeriesScore"];
            event?: components["schemas"]["EventRound"];
            /** Plays */
            plays: ("white" | "black")[];
        };
        /**
         * PaletteBlock
         * @description `start` is the block as it is inserted.
         */
        PaletteBlock: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Category
             * @enum {string}
             */
            category: "trigger" | "instant" | "standing" | "control" | "rule";
            /** Help */
            help: string;
            /** Params */
            params: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Start */
            start: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Exampletext */
            exampleText: string;
            /** Slots */
            slots: string[];
            target: components["schemas"]["TargetEntry"] | null;
            /** Toplevel */
            topLevel: boolean;
        };
        /**
         * Phrase
         * @description One block in words, without the blocks inside it.
         */
        Phrase: {
            /** Path */
            path: (string | number)[];
            /** Text */
            text: string;
        };
        /** Piece */
        Piece: {
            /** Id */
            id: number;
            /** Type */
            type: string;
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black" | "neutral";
            /** Square */
            square: string;
            /** Attributes */
            attributes: {
                [key: string]: number;
            };
            /** Modifiers */
            modifiers: components["schemas"]["Modifier"][];
        };
        /**
         * PieceDefinition
         * @description A piece type. What it leaves out is as for the built-in type with its id, if there is one.
         *
         *     `movement` is Betza, and `inZones` has the Betza by which it moves from a zone instead.
         *     `alsoWithin` has further moves, which start and end in one zone.
         */
        PieceDefinition: {
            /**
             * Id
             * Format: id
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Letter
             * Format: letter
             */
            letter: string;
            /**
             * Alias
             * Format: letter
             */
            alias?: string;
            /** Movement */
            movement: string;
            /** Art */
            art?: components["schemas"]["FigureArt"] | components["schemas"]["LetterArt"];
            /** Royal */
            royal?: boolean;
            /** Castles */
            castles?: boolean | components["schemas"]["CastlingRule"];
            /** Castled with */
            castledWith?: boolean;
            /** First step */
            firstStep?: boolean | components["schemas"]["FirstStepRule"];
            /** Gives en passant */
            givesEnPassant?: boolean | string;
            /** Takes en passant */
            takesEnPassant?: boolean;
            /** Resets clock */
            resetsClock?: boolean | "one-way";
            /** Promotion */
            promotion?: boolean | components["schemas"]["PromotionRule"];
            /**
             * Confined to
             * Format: id
             */
            confinedTo?: string;
            /**
             * Barred from
             * Format: id
             */
            barredFrom?: string;
            /**
             * Drop zone
             * Format: id
             */
            dropZone?: string;
            /** In zones */
            inZones?: {
                [key: string]: string;
            };
            /** Also within */
            alsoWithin?: {
                [key: string]: string;
            };
            /** Spares own kind */
            sparesOwnKind?: boolean;
            /** Neutral */
            neutral?: boolean;
            /** Counts as */
            countsAs?: string[];
        };
        /**
         * PieceGuide
         * @description The same for one piece, with the squares where it could move and capture were it its turn.
         */
        PieceGuide: {
            type: components["schemas"]["PieceType"];
            /** Words */
            words: string[];
            /** Untold */
            untold: string[];
            diagram: components["schemas"]["Diagram"];
            /**
             * Only
             * @enum {string}
             */
            only?: "white" | "black";
            /** Moves */
            moves: string[];
            /** Captures */
            captures: string[];
        };
        /**
         * PieceNote
         * @description What the rule with this name does to the piece with this id, such as "cannot move".
         *
         *     `stuck` says that the rules in force leave the piece no way to move or capture.
         */
        PieceNote: {
            /** Piece */
            piece: number;
            /** Rule */
            rule: string;
            /** Text */
            text: string;
            /** Stuck */
            stuck?: boolean;
        };
        /**
         * PieceQuery
         * @description A piece as its file has it, and the size of the board to judge it on.
         */
        PieceQuery: {
            /** Piece */
            piece: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Files */
            files: number;
            /** Ranks */
            ranks: number;
        };
        /**
         * PieceReport
         * @description `worth` is the bot's, in pawns. With `errors`, whose paths start at the piece, it is null.
         */
        PieceReport: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Words */
            words: string[];
            /** Worth */
            worth: number | null;
            implied: components["schemas"]["ImpliedTraits"] | null;
        };
        /**
         * PieceType
         * @description `own` marks a type that a setup defines, and `orthodox` the six of chess unless it does.
         *
         *     A `letter` such as `+p` is a promoted form's.
         */
        PieceType: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Letter */
            letter: string;
            /** Betza */
            betza: string | null;
            /** Art */
            art: components["schemas"]["GlyphArt"] | components["schemas"]["TextArt"] | components["schemas"]["SvgArt"] | null;
            /** Own */
            own?: boolean;
            /** Orthodox */
            orthodox?: boolean;
            /** Neutral */
            neutral?: boolean;
        };
        /**
         * PieceWorth
         * @description In `games` games the lead in it changed. `worth` is null if they are too few to tell.
         */
        PieceWorth: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Games */
            games: number;
            /** Worth */
            worth: number | null;
            /** Interval */
            interval: number[] | null;
        };
        /** PingMessage */
        PingMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "ping";
            payload: components["schemas"]["Empty"];
        };
        /**
         * PlayMove
         * @description `move` is UCI or SAN, and `seq` is that of the state it was made in.
         */
        PlayMove: {
            /** Move */
            move: string;
            /** Seq */
            seq: number;
        };
        /** Pong */
        Pong: Record<string, never>;
        /** PongMessage */
        PongMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "pong";
            payload: components["schemas"]["Pong"];
        };
        /** Position */
        Position: {
            /** Fen */
            fen: string;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            /** Check */
            check: boolean;
            /** Attackedroyals */
            attackedRoyals: string[];
            /** Halfmovesplayed */
            halfMovesPlayed: number;
            /** Halfmovesleft */
            halfMovesLeft: number;
            /** Canclaimdraw */
            canClaimDraw: boolean;
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
        };
        /** Presence */
        Presence: {
            /** White */
            white: boolean;
            /** Black */
            black: boolean;
            /** Spectators */
            spectators: number;
        };
        /** PresenceMessage */
        PresenceMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "room.presence";
            payload: components["schemas"]["Presence"];
        };
        /**
         * PresetChoice
         * @description A preset to switch on.
         */
        PresetChoice: {
            /** Id */
            id: string;
            /**
             * Scope
             * @enum {string}
             */
            scope?: "both" | "white" | "black";
            /** Options */
            options?: {
                [key: string]: unknown;
            };
        };
        /**
         * PresetEntry
         * @description `options` is a JSON Schema, whose strings may have the format `piece-type` or `square`.
         */
        PresetEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Category */
            category: string;
            /** Scopes */
            scopes: ("both" | "white" | "black")[];
            /** Options */
            options: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Requires */
            requires: string[];
            /** Incompatiblewith */
            incompatibleWith: string[];
        };
        /** PreviewMark */
        PreviewMark: {
            /** Square */
            square: string;
            /** Kind */
            kind: string;
            /** Label */
            label: string;
            /**
             * Tone
             * @enum {string}
             */
            tone: "danger" | "goal" | "neutral";
        };
        /**
         * Problem
         * @description `path` leads to the field or block at fault, where that is known.
         *
         *     Where `message` speaks of a file's keys and ids, `plain` says the same in an editor's labels.
         */
        Problem: {
            /** Code */
            code: string;
            /** Message */
            message: string;
            /** Plain */
            plain?: string;
            /** Path */
            path?: (string | number)[];
        };
        /**
         * ProfileChange
         * @description The profile to come. A null `value` removes the profile.
         */
        ProfileChange: {
            /** Value */
            value: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
        };
        /**
         * Modifier profile
         * @description A named set of modifiers. Each entry and custom modifier is left to its own reader.
         */
        ProfileFields: {
            /**
             * Version
             * @default 1
             */
            version?: number;
            /**
             * Id
             * @default null
             */
            id?: string | null;
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Source
             * @default custom
             * @enum {string}
             */
            source?: "premade" | "custom";
            /**
             * Layout
             * @default null
             */
            layoutId?: string | null;
            /**
             * Seed
             * @default null
             */
            layoutSeed?: number | null;
            /**
             * Pertype
             * @default []
             */
            perType?: components["schemas"]["TypeEntryFields"][];
            /**
             * Perinstance
             * @default []
             */
            perInstance?: components["schemas"]["InstanceEntryFields"][];
            /**
             * Custommodifiers
             * @default []
             */
            customModifiers?: components["schemas"]["CustomModifierFields"][];
        };
        /**
         * ProfileQuery
         * @description A profile, and the layout and presets to judge it under.
         */
        ProfileQuery: {
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            setup?: components["schemas"]["Setup"];
        };
        /**
         * ProfileQueued
         * @description `version` is still that of the profile in force.
         */
        ProfileQueued: {
            /** Version */
            version: number;
            /** Needsconsent */
            needsConsent: boolean;
        };
        /** ProfileQueuedMessage */
        ProfileQueuedMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "modifier-profile.queued";
            payload: components["schemas"]["ProfileQueued"];
        };
        /**
         * ProfileReport
         * @description The canonical `profile` and its `entries` in words are null if it is malformed.
         *
         *     If only some values are at fault, `mendable` then has all of it, in a profile's shape.
         */
        ProfileReport: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Warnings */
            warnings: components["schemas"]["Problem"][];
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            entries: components["schemas"]["EntryRows"] | null;
            /** Mendable */
            mendable?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /**
         * ProfileTrial
         * @description The present position as the swap would leave it, or as it is if the `report` has errors.
         *
         *     `homes` gives, by a piece's square, the square on which it began the game, if it did.
         */
        ProfileTrial: {
            report: components["schemas"]["ProfileReport"];
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            /** Homes */
            homes: {
                [key: string]: string;
            };
            moves: components["schemas"]["MovesPreview"] | null;
        };
        /** ProfileUpdateMessage */
        ProfileUpdateMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "modifier-profile.update";
            payload: components["schemas"]["UpdateProfile"];
        };
        /** ProfileUpdated */
        ProfileUpdated: {
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Version */
            version: number;
            /**
             * Appliedat
             * @constant
             */
            appliedAt: "turn-boundary";
        };
        /** ProfileUpdatedMessage */
        ProfileUpdatedMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "modifier-profile.updated";
            payload: components["schemas"]["ProfileUpdated"];
        };
        /**
         * PromotionRule
         * @description By default it must promote on the last rank, to the layout's `promotions`.
         *
         *     `forced` may name the zone in which it must. With `onLeaving`, a move that starts in the zone
         *     counts too. `limits` allow a type only while its side has fewer than so many. `bySide` narrows
         *     what each side may choose.
         */
        PromotionRule: {
            /**
             * Zone
             * Format: id
             */
            zone?: string;
            /** To */
            to?: string[];
            /** Forced */
            forced?: boolean | string;
            /** On leaving */
            onLeaving?: boolean;
            /** On capture */
            onCapture?: boolean;
            /** By side */
            bySide?: components["schemas"]["TypesBySide"];
            /** Limits */
            limits?: {
                [key: string]: number;
            };
        };
        /**
         * Proposal
         * @description A change that waits for the opponent's consent. Its `words` end with its consequences.
         */
        Proposal: {
            /** Presets */
            presets: components["schemas"]["ActivePreset"][] | null;
            /** Houserules */
            houseRules: components["schemas"]["NarratedRule"][] | null;
            profile: components["schemas"]["ProfileChange"] | null;
            /** Summary */
            summary: string;
            /** Words */
            words: string[];
            /** Id */
            id: number;
        };
        /**
         * Publication
         * @description `secret` is a random one of the client's own making. Sent again, it means the same variant.
         *
         *     `remixOf` is the `key` of a shelved variant, or the name of a game of the library.
         */
        Publication: {
            setup: components["schemas"]["Setup"];
            /** Author */
            author?: string | null;
            /** Secret */
            secret: string;
            /** Remixof */
            remixOf?: string | null;
        };
        /**
         * ReadyMadeGame
         * @description `caveats` are the game's rules that are not followed here, in words.
         */
        ReadyMadeGame: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Othernames */
            otherNames: string[];
            /** Introduction */
            introduction: string;
            /** Origin */
            origin: string;
            facts: components["schemas"]["Board"];
            display: components["schemas"]["Display"];
            setup: components["schemas"]["FullSetup"];
            /** Caveats */
            caveats: string[];
            balance: components["schemas"]["Balance"] | null;
        };
        /**
         * RecipeQuery
         * @description `values` go into the blanks from left to right. The rest keep their usual ones.
         */
        RecipeQuery: {
            /** Recipe */
            recipe: string;
            /** Values */
            values?: string[];
            setup?: components["schemas"]["Setup"];
        };
        /** Refusal */
        Refusal: {
            /** Code */
            code: string;
            /** Message */
            message: string;
        };
        /**
         * RemixSource
         * @description `key` is a shelved variant's, or the id of a game of the library.
         */
        RemixSource: {
            /** Key */
            key: string;
            /** Name */
            name: string;
        };
        /** RemovePlayer */
        RemovePlayer: {
            /**
             * Type
             * @constant
             */
            type: "remove";
            /** Player */
            player: number;
        };
        /**
         * Report
         * @description `title` is the setup's name, or else names its layout and rules.
         */
        Report: {
            /** Games */
            games: number;
            /** White */
            white: number;
            /** Draws */
            draws: number;
            /** Black */
            black: number;
            /** Unfinished */
            unfinished: number;
            /** Score */
            score: number | null;
            /** Interval */
            interval: number[] | null;
            /**
             * Leaning
             * @enum {string}
             */
            leaning: "fair" | "white" | "black" | "unclear";
            /** Verdict */
            verdict: string;
            /** Dependsonstrength */
            dependsOnStrength: boolean;
            stronger: components["schemas"]["Stronger"] | null;
            /** Medianlength */
            medianLength: number;
            /** Lengths */
            lengths: components["schemas"]["LengthBand"][];
            /** Endings */
            endings: components["schemas"]["houserules__lab__shapes__Ending"][];
            /** Title */
            title: string;
            /** Description */
            description?: string;
            /** Rules */
            rules: string[];
            /** Method */
            method: string;
            /** Nodes */
            nodes: number;
            /** Seed */
            seed: number;
            /** Influence */
            influence: components["schemas"]["Influence"][];
            /** Warnings */
            warnings: components["schemas"]["Finding"][];
            /** Examples */
            examples: components["schemas"]["TitledExample"][];
            worth: components["schemas"]["Worth"];
        };
        /** Reserve */
        Reserve: {
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Piecetype */
            pieceType: string;
            /** Count */
            count: number;
        };
        /**
         * Resign
         * @description `color` matters on one screen, where it defaults to the side to move.
         */
        Resign: {
            /**
             * Color
             * @enum {string}
             */
            color?: "white" | "black";
        };
        /** ResignMessage */
        ResignMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "game.resign";
            payload: components["schemas"]["Resign"];
        };
        /** Result */
        Result: {
            /** Winner */
            winner: ("white" | "black") | null;
            /** Reason */
            reason: string;
            /** Description */
            description: string;
        };
        /** ReviewExport */
        ReviewExport: {
            /** Findings */
            findings: components["schemas"]["NotedFinding"][];
        };
        /**
         * Roll
         * @description What chance has decided for a side's turn.
         */
        Roll: {
            /** Label */
            label: string;
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Piecetype */
            pieceType: string | null;
        };
        /**
         * RoomAnnotations
         * @description Those of the game as it stands at `seq`.
         */
        RoomAnnotations: {
            /** Seq */
            seq: number;
            /** Annotations */
            annotations: components["schemas"]["LoggedAnnotation"][];
        };
        /** RoomCreateMessage */
        RoomCreateMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.create";
            payload: components["schemas"]["CreateRoom"];
        };
        /** RoomJoinMessage */
        RoomJoinMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.join";
            payload: components["schemas"]["JoinRoom"];
        };
        /**
         * RoomStatus
         * @description What changes without a new `seq`.
         *
         *     `pending` waits for the next turn boundary. `rematchCode` is the room of an agreed rematch,
         *     where each player's token holds the other colour, and there `rematchOf` is this room.
         *
         *     `hasViews` is there once the rules have hidden anything, so that each side saw its own game.
         *     The fields after it are there only if they have something to say. `barred` is what the players
         *     may not do in this room. `annotated` says that the game came from a file with annotations.
         */
        RoomStatus: {
            /**
             * Mode
             * @enum {string}
             */
            mode: "online" | "local" | "bot";
            /** Botlevel */
            botLevel: number | null;
            /**
             * Rulechanges
             * @enum {string}
             */
            ruleChanges: "host" | "consent" | "locked";
            /**
             * Hostcolor
             * @enum {string}
             */
            hostColor: "white" | "black";
            /** Waiting */
            waiting: boolean;
            offers: components["schemas"]["Offers"];
            /** Openoffers */
            openOffers: components["schemas"]["OpenOffer"][];
            declined: components["schemas"]["Declined"] | null;
            pending: components["schemas"]["RuleChange"] | null;
            proposal: components["schemas"]["Proposal"] | null;
            /** Profileversion */
            profileVersion: number;
            /** Rematchcode */
            rematchCode: string | null;
            /** Rematchof */
            rematchOf: string | null;
            /** Hasviews */
            hasViews?: boolean;
            names?: components["schemas"]["Nicknames"];
            score?: components["schemas"]["SeriesScore"];
            /** Barred */
            barred?: ("takeback" | "rematch" | "abort" | "rename")[];
            /** Listed */
            listed?: boolean;
            shelved?: components["schemas"]["ShelfOrigin"];
            event?: components["schemas"]["EventRound"];
            /** Annotated */
            annotated?: boolean;
        };
        /** RoomStatusMessage */
        RoomStatusMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "room.status";
            payload: components["schemas"]["RoomStatus"];
        };
        /**
         * RoomSummary
         * @description Enough for a row in a list of games. It is a spectator's view, who cannot see into `fog`.
         */
        RoomSummary: {
            /** Roomcode */
            roomCode: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "online" | "local" | "bot";
            /** Waiting */
            waiting: boolean;
            /** Seq */
            seq: number;
            /**
             * Turn
             * @enum {string}
             */
            turn: "white" | "black";
            result: components["schemas"]["Result"] | null;
            facts: components["schemas"]["Board"];
            /** Fog */
            fog?: string[];
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Layoutname */
            layoutName: string;
            /** Presetnames */
            presetNames: string[];
            /** Houserulenames */
            houseRuleNames: string[];
            /** Profilename */
            profileName: string | null;
            clock: components["schemas"]["Clock"] | null;
            /** Updatedat */
            updatedAt: number;
            names?: components["schemas"]["Nicknames"];
            score?: components["schemas"]["SeriesScore"];
            event?: components["schemas"]["EventRound"];
        };
        /**
         * RuleChange
         * @description A change of the presets, the house rules or the profile. A part that stays is null.
         *
         *     `summary` names what changes, and `words` also say what each new rule does.
         */
        RuleChange: {
            /** Presets */
            presets: components["schemas"]["ActivePreset"][] | null;
            /** Houserules */
            houseRules: components["schemas"]["NarratedRule"][] | null;
            profile: components["schemas"]["ProfileChange"] | null;
            /** Summary */
            summary: string;
            /** Words */
            words: string[];
        };
        /** RuleChangeAnswerMessage */
        RuleChangeAnswerMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "rule-change.answer";
            payload: components["schemas"]["AnswerProposal"];
        };
        /**
         * RuleNarration
         * @description `rule` is canonical, and null if its form is at fault.
         */
        RuleNarration: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Warnings */
            warnings: components["schemas"]["Problem"][];
            /** Text */
            text: string;
            /** Phrases */
            phrases: components["schemas"]["Phrase"][];
            /** Blanks */
            blanks: components["schemas"]["BlankReading"][];
            /** Presets */
            presets: string[];
            /** Rule */
            rule: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
        };
        /** RuleOrigin */
        RuleOrigin: {
            /** Recipe */
            recipe: string;
            /** Values */
            values: string[];
        };
        /**
         * RuleQuery
         * @description With a `setup`, the rule is judged as it would act there, after that game's own rules.
         */
        RuleQuery: {
            /** Rule */
            rule: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            setup?: components["schemas"]["Setup"];
        };
        /**
         * Rules
         * @description The rules in force, and in `words` the same as plain sentences.
         *
         *     `name` and `description` are the whole variant's, if its setup has them.
         */
        Rules: {
            /** Layoutname */
            layoutName: string;
            /** Presets */
            presets: components["schemas"]["ActivePreset"][];
            /** Houserules */
            houseRules: components["schemas"]["NarratedRule"][];
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Words */
            words: string[];
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            deck?: components["schemas"]["NarratedDeck"];
        };
        /**
         * Said
         * @description `text` is the phrase in words.
         */
        Said: {
            /**
             * By
             * @enum {string}
             */
            by: "white" | "black";
            /**
             * Phrase
             * @enum {string}
             */
            phrase: "hello" | "good-luck" | "nice-move" | "oops" | "thanks" | "good-game" | "must-go";
            /** Text */
            text: string;
        };
        /** SaidMessage */
        SaidMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @constant
             */
            type: "room.said";
            payload: components["schemas"]["Said"];
        };
        /** SavedRule */
        SavedRule: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
        };
        /** Say */
        Say: {
            /**
             * Phrase
             * @enum {string}
             */
            phrase: "hello" | "good-luck" | "nice-move" | "oops" | "thanks" | "good-game" | "must-go";
        };
        /** SayMessage */
        SayMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.say";
            payload: components["schemas"]["Say"];
        };
        /**
         * SearchHit
         * @description `values` are for a recipe's blanks, and `options` for a preset's.
         *
         *     `side` is the one side that the words name. A `variant` with `ownBoard` is more than rules: it
         *     has a position, pieces or a profile of its own.
         */
        SearchHit: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "preset" | "variant" | "recipe" | "saved";
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Description */
            description: string;
            /** Topic */
            topic?: string;
            /** Values */
            values?: string[];
            /** Options */
            options?: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /**
             * Side
             * @enum {string}
             */
            side?: "white" | "black";
            /** Ownboard */
            ownBoard?: boolean;
        };
        /**
         * SearchQuery
         * @description `setup` has the pieces and zones that the words may name. `saved` are searched too.
         */
        SearchQuery: {
            /** Text */
            text: string;
            setup?: components["schemas"]["Setup"];
            /** Saved */
            saved?: components["schemas"]["SavedRule"][];
        };
        /**
         * Seat
         * @description `plays` lists the sides that this connection moves: both on one screen, none to watch.
         */
        Seat: {
            /** Roomcode */
            roomCode: string;
            /** Token */
            token: string | null;
            /** Color */
            color: ("white" | "black") | null;
            /** Plays */
            plays: ("white" | "black")[];
            /** Host */
            host: boolean;
            setup: components["schemas"]["FullSetup"];
        };
        /** SeatMessage */
        SeatMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number;
            /**
             * Type
             * @enum {string}
             */
            type: "room.created" | "room.joined";
            payload: components["schemas"]["Seat"];
        };
        /** SeatsQuery */
        SeatsQuery: {
            /** Seats */
            seats: components["schemas"]["HeldSeat"][];
        };
        /**
         * Secret
         * @description A side's dealt rule. Its `name` and `text` are null for a viewer who may not know it.
         */
        Secret: {
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Name */
            name: string | null;
            /** Text */
            text: string | null;
        };
        /**
         * SectionFault
         * @description Why a section of an INI file cannot be played. `option` is null if no one is to blame.
         */
        SectionFault: {
            /** Line */
            line: number;
            /** Option */
            option: string | null;
            /** Why */
            why: string;
        };
        /**
         * SectionVerdict
         * @description With no `fault`, the section can be played, but for its `caveats`.
         */
        SectionVerdict: {
            /** Description */
            description: string;
            /** Caveats */
            caveats: string[];
            fault: components["schemas"]["SectionFault"] | null;
        };
        /**
         * SectionVerdicts
         * @description Those on the file's next few sections. After an `error` no more come.
         */
        SectionVerdicts: {
            /** Verdicts */
            verdicts: components["schemas"]["SectionVerdict"][];
            error?: components["schemas"]["Refusal"];
        };
        /**
         * SentenceBlank
         * @description The blank with the number `index`. One that `takesSquares` also takes such as `d4 e5`.
         */
        SentenceBlank: {
            /** Index */
            index: number;
            /** Label */
            label: string;
            /** Choices */
            choices: components["schemas"]["BlankChoice"][];
            /** Takessquares */
            takesSquares: boolean;
        };
        /**
         * SeriesScore
         * @description The points of whoever has each colour now, in this game and those that led to it.
         */
        SeriesScore: {
            /** White */
            white: number;
            /** Black */
            black: number;
        };
        ServerMessage: components["schemas"]["SeatMessage"] | components["schemas"]["GameStateMessage"] | components["schemas"]["GameDeltaMessage"] | components["schemas"]["ClockMessage"] | components["schemas"]["RoomStatusMessage"] | components["schemas"]["PresenceMessage"] | components["schemas"]["SaidMessage"] | components["schemas"]["AbsenceMessage"] | components["schemas"]["ProfileQueuedMessage"] | components["schemas"]["ProfileUpdatedMessage"] | components["schemas"]["ErrorMessage"] | components["schemas"]["PongMessage"];
        /**
         * SetName
         * @description A null or empty `name` removes it. `color` matters on one screen.
         */
        SetName: {
            /** Name */
            name: string | null;
            /**
             * Color
             * @enum {string}
             */
            color?: "white" | "black";
        };
        /** SetNameMessage */
        SetNameMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.set-name";
            payload: components["schemas"]["SetName"];
        };
        /** SetPresets */
        SetPresets: {
            /** Presets */
            presets: (string | components["schemas"]["PresetChoice"])[];
        };
        /** SetPresetsMessage */
        SetPresetsMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.set-presets";
            payload: components["schemas"]["SetPresets"];
        };
        /**
         * SetRules
         * @description With `profileVersion`, it is refused if the profile in force has another version.
         */
        SetRules: {
            /** Presets */
            presets?: (string | components["schemas"]["PresetChoice"])[];
            /** Rules */
            rules?: {
                [key: string]: components["schemas"]["JsonValue"];
            }[];
            /** Profile */
            profile?: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Profileversion */
            profileVersion?: number;
        };
        /** SetRulesMessage */
        SetRulesMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "room.set-rules";
            payload: components["schemas"]["SetRules"];
        };
        /**
         * Setup
         * @description All that a game starts from.
         *
         *     `fen` replaces the layout's position. A preset may be text: `id[@scope][:option=value,...]`.
         *     `rules` are its house rules. `roll` records what chance decided at the start of one game.
         */
        Setup: {
            /** Name */
            name?: string;
            /** Description */
            description?: string;
            /** Pieces */
            pieces?: components["schemas"]["PieceDefinition"][];
            /** Zones */
            zones?: {
                [key: string]: string[] | components["schemas"]["SidedZone"];
            };
            look?: components["schemas"]["Look"];
            deck?: components["schemas"]["Deck"];
            /** Roll */
            roll?: string;
            /** Version */
            version?: number;
            /** Layout */
            layout?: string | components["schemas"]["Layout"];
            /** Fen */
            fen?: string | null;
            /** Presets */
            presets?: (string | components["schemas"]["PresetChoice"])[];
            /** Rules */
            rules?: components["schemas"]["HouseRule"][];
            /** Profile */
            profile?: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Seed */
            seed?: number | null;
        };
        /**
         * SetupPreview
         * @description With any `errors`, the setup cannot be played, and `setup`, `position` and `rules` are null.
         *
         *     `facts` is there whenever the pieces could be read, so that an editor can show a faulty layout.
         *     The warning `FIRST_MOVE_WINS` names a move that wins at once.
         */
        SetupPreview: {
            /** Errors */
            errors: components["schemas"]["Problem"][];
            /** Warnings */
            warnings: components["schemas"]["Problem"][];
            facts: components["schemas"]["Board"] | null;
            setup: components["schemas"]["FullSetup"] | null;
            position: components["schemas"]["Position"] | null;
            rules: components["schemas"]["Rules"] | null;
        };
        /** SetupQuery */
        SetupQuery: {
            setup: components["schemas"]["Setup"];
        };
        /** Share */
        Share: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "setup" | "layout" | "profile" | "customModifier" | "piece" | "houseRule";
            /** Content */
            content: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /** ShareLink */
        ShareLink: {
            /** Id */
            id: string;
        };
        /**
         * ShelfCard
         * @description One version of a variant, which `key` names. `plays` counts the games of all its versions.
         */
        ShelfCard: {
            /** Key */
            key: string;
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Author */
            author: string | null;
            remixOf: components["schemas"]["RemixSource"] | null;
            /** Plays */
            plays: number;
            results: components["schemas"]["ShelfResults"];
        };
        /**
         * ShelfOrigin
         * @description The shelved variant that a game began as.
         */
        ShelfOrigin: {
            /** Id */
            id: string;
            /** Version */
            version: number;
        };
        /**
         * ShelfPage
         * @description `next` is the `after` of the next page, or null on the last. A search's may be short.
         */
        ShelfPage: {
            /** Variants */
            variants: components["schemas"]["ShelfCard"][];
            /** Next */
            next: string | null;
        };
        /**
         * ShelfResults
         * @description How the games between people ended under one set of rules, the commonest ending first.
         *
         *     Games against the bot are only counted.
         */
        ShelfResults: {
            /** White */
            white: number;
            /** Draws */
            draws: number;
            /** Black */
            black: number;
            /** Endings */
            endings: components["schemas"]["houserules__server__protocol__shelf__Ending"][];
            /** Againstbot */
            againstBot: number;
        };
        /**
         * ShelfUpdate
         * @description The setup has the variant's name and description.
         */
        ShelfUpdate: {
            setup: components["schemas"]["Setup"];
            /** Author */
            author?: string | null;
        };
        /**
         * ShelvedVariant
         * @description `publishedAt` is this version's time, in milliseconds since 1970.
         */
        ShelvedVariant: {
            /** Key */
            key: string;
            /** Id */
            id: string;
            /** Version */
            version: number;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Author */
            author: string | null;
            remixOf: components["schemas"]["RemixSource"] | null;
            /** Plays */
            plays: number;
            results: components["schemas"]["ShelfResults"];
            setup: components["schemas"]["FullSetup"];
            /** Publishedat */
            publishedAt: number;
            /** Latestversion */
            latestVersion: number;
            /** Withdrawn */
            withdrawn: boolean;
        };
        /**
         * SideLine
         * @description The moves as they were played, and where they lead, with nothing hidden.
         */
        SideLine: {
            /** Moves */
            moves: components["schemas"]["MoveRecord"][];
            position: components["schemas"]["Moment"];
            /** Legalmoves */
            legalMoves: components["schemas"]["LegalMove"][];
        };
        /**
         * SideLineQuery
         * @description Moves in UCI or SAN, one for each half-move.
         */
        SideLineQuery: {
            /** Moves */
            moves: string[];
        };
        /**
         * SideNames
         * @description What the players of this game call White and Black.
         */
        SideNames: {
            /** White */
            white: string;
            /** Black */
            black: string;
        };
        /**
         * SidedZone
         * @description Black's squares are White's, mirrored by rank, unless they are given.
         */
        SidedZone: {
            /** White */
            white?: string[];
            /** Black */
            black?: string[];
        };
        /**
         * Standing
         * @description `walkovers` are games never played, since the opponent left. Each is one of the `points`.
         */
        Standing: {
            /** Rank */
            rank: number;
            /** Player */
            player: number;
            /** Name */
            name: string;
            /**
             * Attendance
             * @enum {string}
             */
            attendance: "in" | "left" | "missed" | "removed";
            /** Points */
            points: number;
            /** Tiebreak */
            tiebreak: number;
            /** Won */
            won: number;
            /** Drawn */
            drawn: number;
            /** Lost */
            lost: number;
            /** Walkovers */
            walkovers: number;
        };
        /** StartEvent */
        StartEvent: {
            /**
             * Type
             * @constant
             */
            type: "start";
        };
        /**
         * Stroke
         * @description One direction of a movement. `reach` is how often the step is taken, or null for no limit.
         */
        Stroke: {
            /** Right */
            right: number;
            /** Forward */
            forward: number;
            /**
             * Way
             * @enum {string}
             */
            way: "leap" | "walk" | "slide" | "cannon" | "grasshopper";
            /** Reach */
            reach: number | null;
            /** Moves */
            moves: boolean;
            /** Captures */
            captures: boolean;
        };
        /**
         * Stronger
         * @description Further games, at `factor` times the nodes. No other figure counts them.
         */
        Stronger: {
            /** Games */
            games: number;
            /** White */
            white: number;
            /** Draws */
            draws: number;
            /** Black */
            black: number;
            /** Unfinished */
            unfinished: number;
            /** Score */
            score: number | null;
            /** Interval */
            interval: number[] | null;
            /** Factor */
            factor: number;
            /** Finding */
            finding: string;
        };
        /**
         * Surface
         * @description A setup's look. Its shapes are SVG paths on squares that are 1 wide, as White sees them.
         *
         *     `lines` and `dots` are stroked, and `shaded` and `river` filled. The `unmarked` zones need no
         *     outline. Without `colours` the board has its usual ones.
         */
        Surface: {
            /**
             * Board
             * @enum {string}
             */
            board: "checkered" | "plain" | "lined";
            /** Lines */
            lines: string;
            /** Dots */
            dots: string;
            /** Shaded */
            shaded: string;
            /** River */
            river: string;
            /** Unmarked */
            unmarked: string[];
            inscription?: components["schemas"]["Inscription"];
            colours?: components["schemas"]["BoardColours"];
            sides?: components["schemas"]["SideNames"];
        };
        /** SvgArt */
        SvgArt: {
            /** White */
            white: string;
            /** Black */
            black: string;
        };
        /** TakebackAskMessage */
        TakebackAskMessage: {
            /**
             * V
             * @constant
             */
            v: 1;
            /** Id */
            id?: string | number | null;
            /**
             * Type
             * @constant
             */
            type: "takeback.ask";
            payload: components["schemas"]["AskTakeback"];
        };
        /**
         * TargetEntry
         * @description A target that does not lead is a detail, which is out of sight until it is added.
         */
        TargetEntry: {
            /** Label */
            label: string;
            /** Isleading */
            isLeading: boolean;
        };
        /** TargetSchemas */
        TargetSchemas: {
            /** Squares */
            squares: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Relation */
            relation: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /**
         * TemplateEntry
         * @description `setup` is a game that gives the modifier to each piece of `pieceType`.
         */
        TemplateEntry: {
            /** Modifier */
            modifier: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Text */
            text: string;
            /** Piecetype */
            pieceType: string;
            /** Setup */
            setup: {
                [key: string]: components["schemas"]["JsonValue"];
            };
        };
        /**
         * TermEntry
         * @description `start` is the term as it is inserted. It is offered where a blank has all that it `needs`.
         *
         *     One that is not offered can still be read and edited.
         */
        TermEntry: {
            /** Id */
            id: string;
            /** Sort */
            sort: string;
            /** Label */
            label: string;
            /** Help */
            help: string;
            /** Params */
            params: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Start */
            start: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Needs */
            needs: string[];
            /** Isoffered */
            isOffered: boolean;
        };
        /**
         * TextArt
         * @description One letter, Chinese character or emoji. It is text, and never markup.
         */
        TextArt: {
            /** Text */
            text: string;
            /**
             * On
             * @enum {string}
             */
            on: "disc" | "wedge" | "octagon";
            /**
             * Ink
             * @enum {string}
             */
            ink?: "black" | "red" | "blue" | "green";
            /**
             * Size
             * @enum {string}
             */
            size?: "large" | "medium" | "small";
            /** Figure */
            figure?: string;
            black?: components["schemas"]["BlackLetter"];
        };
        /** TitledExample */
        TitledExample: {
            /** Moves */
            moves: string;
            /** Result */
            result: string;
            /** Pgn */
            pgn: string;
            /** Title */
            title: string;
            /** Halfmoves */
            halfMoves: number;
        };
        /**
         * TrialQuery
         * @description A profile and presets in place of the room's. `square` asks for that piece's moves too.
         */
        TrialQuery: {
            /** Profile */
            profile: {
                [key: string]: components["schemas"]["JsonValue"];
            };
            /** Presets */
            presets: (string | components["schemas"]["PresetChoice"])[];
            /** Square */
            square?: string;
        };
        /** TypeEntryFields */
        TypeEntryFields: {
            /** Kind */
            kind: string;
            /**
             * Piece
             * Format: piece-type
             */
            pieceType: string;
            /**
             * Side
             * @default both
             * @enum {string}
             */
            color?: "white" | "black" | "both";
            /** Value */
            value: unknown;
        };
        /** TypesBySide */
        TypesBySide: {
            /** White */
            white?: string[];
            /** Black */
            black?: string[];
        };
        /**
         * UpdateProfile
         * @description `version` is that of the profile to replace. A null `newProfile` removes the profile.
         */
        UpdateProfile: {
            /** Roomcode */
            roomCode: string;
            /** Newprofile */
            newProfile: {
                [key: string]: components["schemas"]["JsonValue"];
            } | null;
            /** Version */
            version: number;
        };
        /**
         * Variation
         * @description `intro` comes before its first move.
         */
        Variation: {
            intro: components["schemas"]["Annotation"] | null;
            /** Moves */
            moves: components["schemas"]["VariationMove"][];
        };
        /**
         * VariationMove
         * @description With no `uci` it cannot be played, nor can any after it, and `san` is as it was typed.
         */
        VariationMove: {
            /** San */
            san: string;
            /** Uci */
            uci: string | null;
            /**
             * Color
             * @enum {string}
             */
            color: "white" | "black";
            /** Turnnumber */
            turnNumber: number;
            annotation: components["schemas"]["Annotation"] | null;
        };
        /**
         * Worth
         * @description `unit` names the piece that counts as 1, or as -1 if it is a burden.
         */
        Worth: {
            /** Unit */
            unit: string | null;
            /** Pieces */
            pieces: components["schemas"]["PieceWorth"][];
            /** Finding */
            finding: string;
        };
        /**
         * Zone
         * @description A zone that the setup names, with its squares for each side.
         */
        Zone: {
            /** Name */
            name: string;
            /** White */
            white: string[];
            /** Black */
            black: string[];
        };
        /** Ending */
        houserules__lab__shapes__Ending: {
            /** Reason */
            reason: string;
            /** Label */
            label: string;
            /** Games */
            games: number;
        };
        /** Ending */
        houserules__server__protocol__shelf__Ending: {
            /** Reason */
            reason: string;
            /** Games */
            games: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AbortMessage = components['schemas']['AbortMessage'];
export type Absence = components['schemas']['Absence'];
export type AbsenceMessage = components['schemas']['AbsenceMessage'];
export type ActivePreset = components['schemas']['ActivePreset'];
export type Annotation = components['schemas']['Annotation'];
export type Answer = components['schemas']['Answer'];
export type AnswerMessage = components['schemas']['AnswerMessage'];
export type AnswerProposal = components['schemas']['AnswerProposal'];
export type Arrow = components['schemas']['Arrow'];
export type AskTakeback = components['schemas']['AskTakeback'];
export type AttributeStyle = components['schemas']['AttributeStyle'];
export type BadMove = components['schemas']['BadMove'];
export type Balance = components['schemas']['Balance'];
export type BlackFigures = components['schemas']['BlackFigures'];
export type BlackLetter = components['schemas']['BlackLetter'];
export type BlankChoice = components['schemas']['BlankChoice'];
export type BlankReading = components['schemas']['BlankReading'];
export type BlockEntry = components['schemas']['BlockEntry'];
export type BlockFields = components['schemas']['BlockFields'];
export type BlockLanguage = components['schemas']['BlockLanguage'];
export type Board = components['schemas']['Board'];
export type BoardColours = components['schemas']['BoardColours'];
export type BoardPreview = components['schemas']['BoardPreview'];
export type BotLevel = components['schemas']['BotLevel'];
export type Briefing = components['schemas']['Briefing'];
export type Button = components['schemas']['Button'];
export type CastlingRule = components['schemas']['CastlingRule'];
export type Catalogue = components['schemas']['Catalogue'];
export type ClaimGame = components['schemas']['ClaimGame'];
export type Click = components['schemas']['Click'];
export type ClientMessage = components['schemas']['ClientMessage'];
export type Clock = components['schemas']['Clock'];
export type ClockMessage = components['schemas']['ClockMessage'];
export type ClockSetting = components['schemas']['ClockSetting'];
export type CorrectResult = components['schemas']['CorrectResult'];
export type Counter = components['schemas']['Counter'];
export type CreateRoom = components['schemas']['CreateRoom'];
export type CustomModifierFields = components['schemas']['CustomModifierFields'];
export type Deck = components['schemas']['Deck'];
export type DeckEntry = components['schemas']['DeckEntry'];
export type Declined = components['schemas']['Declined'];
export type Diagram = components['schemas']['Diagram'];
export type DiagramSquare = components['schemas']['DiagramSquare'];
export type Display = components['schemas']['Display'];
export type DrawClaimMessage = components['schemas']['DrawClaimMessage'];
export type Drawing = components['schemas']['Drawing'];
export type DrawingQuery = components['schemas']['DrawingQuery'];
export type Effect = components['schemas']['Effect'];
export type Empty = components['schemas']['Empty'];
export type EndEvent = components['schemas']['EndEvent'];
export type EntryRows = components['schemas']['EntryRows'];
export type ErrorMessage = components['schemas']['ErrorMessage'];
export type EventGame = components['schemas']['EventGame'];
export type EventRound = components['schemas']['EventRound'];
export type EventTerms = components['schemas']['EventTerms'];
export type EventView = components['schemas']['EventView'];
export type Example = components['schemas']['Example'];
export type FaultyDocument = components['schemas']['FaultyDocument'];
export type FigureArt = components['schemas']['FigureArt'];
export type Figures = components['schemas']['Figures'];
export type FilledRecipe = components['schemas']['FilledRecipe'];
export type Finding = components['schemas']['Finding'];
export type FirstStepRule = components['schemas']['FirstStepRule'];
export type Fix = components['schemas']['Fix'];
export type FixProgress = components['schemas']['FixProgress'];
export type FixUpdate = components['schemas']['FixUpdate'];
export type FullSetup = components['schemas']['FullSetup'];
export type GameClaimMessage = components['schemas']['GameClaimMessage'];
export type GameDelta = components['schemas']['GameDelta'];
export type GameDeltaMessage = components['schemas']['GameDeltaMessage'];
export type GameFamily = components['schemas']['GameFamily'];
export type GameMoveMessage = components['schemas']['GameMoveMessage'];
export type GamePicture = components['schemas']['GamePicture'];
export type GameState = components['schemas']['GameState'];
export type GameStateMessage = components['schemas']['GameStateMessage'];
export type GlyphArt = components['schemas']['GlyphArt'];
export type Guide = components['schemas']['Guide'];
export type Health = components['schemas']['Health'];
export type HeldSeat = components['schemas']['HeldSeat'];
export type Hint = components['schemas']['Hint'];
export type Hosting = components['schemas']['Hosting'];
export type HouseRule = components['schemas']['HouseRule'];
export type ImpliedTraits = components['schemas']['ImpliedTraits'];
export type Imported = components['schemas']['Imported'];
export type ImportedGame = components['schemas']['ImportedGame'];
export type ImportedPosition = components['schemas']['ImportedPosition'];
export type Influence = components['schemas']['Influence'];
export type Inscription = components['schemas']['Inscription'];
export type InstanceEntryFields = components['schemas']['InstanceEntryFields'];
export type JoinEvent = components['schemas']['JoinEvent'];
export type JoinRoom = components['schemas']['JoinRoom'];
export type JsonValue = components['schemas']['JsonValue'];
export type KindEntry = components['schemas']['KindEntry'];
export type LabQuery = components['schemas']['LabQuery'];
export type LabUpdate = components['schemas']['LabUpdate'];
export type Language = components['schemas']['Language'];
export type Layout = components['schemas']['Layout'];
export type LayoutEntry = components['schemas']['LayoutEntry'];
export type LegalMove = components['schemas']['LegalMove'];
export type LengthBand = components['schemas']['LengthBand'];
export type LetterArt = components['schemas']['LetterArt'];
export type ListedGame = components['schemas']['ListedGame'];
export type Listing = components['schemas']['Listing'];
export type ListingPage = components['schemas']['ListingPage'];
export type LiveBoard = components['schemas']['LiveBoard'];
export type LogEntry = components['schemas']['LogEntry'];
export type LogPart = components['schemas']['LogPart'];
export type LoggedAnnotation = components['schemas']['LoggedAnnotation'];
export type Look = components['schemas']['Look'];
export type MadeEvent = components['schemas']['MadeEvent'];
export type MarkedEdge = components['schemas']['MarkedEdge'];
export type MarkedSquare = components['schemas']['MarkedSquare'];
export type Measure = components['schemas']['Measure'];
export type Mending = components['schemas']['Mending'];
export type MergeQuery = components['schemas']['MergeQuery'];
export type Modifier = components['schemas']['Modifier'];
export type ModifierQuery = components['schemas']['ModifierQuery'];
export type ModifierSource = components['schemas']['ModifierSource'];
export type Moment = components['schemas']['Moment'];
export type MoveFinding = components['schemas']['MoveFinding'];
export type MoveRecord = components['schemas']['MoveRecord'];
export type MovesPreview = components['schemas']['MovesPreview'];
export type MovesQuery = components['schemas']['MovesQuery'];
export type NamedPiece = components['schemas']['NamedPiece'];
export type NarratedDeck = components['schemas']['NarratedDeck'];
export type NarratedRule = components['schemas']['NarratedRule'];
export type Narration = components['schemas']['Narration'];
export type NewEvent = components['schemas']['NewEvent'];
export type Nicknames = components['schemas']['Nicknames'];
export type NotedFault = components['schemas']['NotedFault'];
export type NotedFinding = components['schemas']['NotedFinding'];
export type OfferMessage = components['schemas']['OfferMessage'];
export type Offers = components['schemas']['Offers'];
export type OpenOffer = components['schemas']['OpenOffer'];
export type OpenedGame = components['schemas']['OpenedGame'];
export type Opinion = components['schemas']['Opinion'];
export type OriginQuery = components['schemas']['OriginQuery'];
export type Outlook = components['schemas']['Outlook'];
export type OutlookQuery = components['schemas']['OutlookQuery'];
export type OwnGame = components['schemas']['OwnGame'];
export type PaletteBlock = components['schemas']['PaletteBlock'];
export type Phrase = components['schemas']['Phrase'];
export type Piece = components['schemas']['Piece'];
export type PieceDefinition = components['schemas']['PieceDefinition'];
export type PieceGuide = components['schemas']['PieceGuide'];
export type PieceNote = components['schemas']['PieceNote'];
export type PieceQuery = components['schemas']['PieceQuery'];
export type PieceReport = components['schemas']['PieceReport'];
export type PieceType = components['schemas']['PieceType'];
export type PieceWorth = components['schemas']['PieceWorth'];
export type PingMessage = components['schemas']['PingMessage'];
export type PlayMove = components['schemas']['PlayMove'];
export type Pong = components['schemas']['Pong'];
export type PongMessage = components['schemas']['PongMessage'];
export type Position = components['schemas']['Position'];
export type Presence = components['schemas']['Presence'];
export type PresenceMessage = components['schemas']['PresenceMessage'];
export type PresetChoice = components['schemas']['PresetChoice'];
export type PresetEntry = components['schemas']['PresetEntry'];
export type PreviewMark = components['schemas']['PreviewMark'];
export type Problem = components['schemas']['Problem'];
export type ProfileChange = components['schemas']['ProfileChange'];
export type ProfileFields = components['schemas']['ProfileFields'];
export type ProfileQuery = components['schemas']['ProfileQuery'];
export type ProfileQueued = components['schemas']['ProfileQueued'];
export type ProfileQueuedMessage = components['schemas']['ProfileQueuedMessage'];
export type ProfileReport = components['schemas']['ProfileReport'];
export type ProfileTrial = components['schemas']['ProfileTrial'];
export type ProfileUpdateMessage = components['schemas']['ProfileUpdateMessage'];
export type ProfileUpdated = components['schemas']['ProfileUpdated'];
export type ProfileUpdatedMessage = components['schemas']['ProfileUpdatedMessage'];
export type PromotionRule = components['schemas']['PromotionRule'];
export type Proposal = components['schemas']['Proposal'];
export type Publication = components['schemas']['Publication'];
export type ReadyMadeGame = components['schemas']['ReadyMadeGame'];
export type RecipeQuery = components['schemas']['RecipeQuery'];
export type Refusal = components['schemas']['Refusal'];
export type RemixSource = components['schemas']['RemixSource'];
export type RemovePlayer = components['schemas']['RemovePlayer'];
export type Report = components['schemas']['Report'];
export type Reserve = components['schemas']['Reserve'];
export type Resign = components['schemas']['Resign'];
export type ResignMessage = components['schemas']['ResignMessage'];
export type Result = components['schemas']['Result'];
export type ReviewExport = components['schemas']['ReviewExport'];
export type Roll = components['schemas']['Roll'];
export type RoomAnnotations = components['schemas']['RoomAnnotations'];
export type RoomCreateMessage = components['schemas']['RoomCreateMessage'];
export type RoomJoinMessage = components['schemas']['RoomJoinMessage'];
export type RoomStatus = components['schemas']['RoomStatus'];
export type RoomStatusMessage = components['schemas']['RoomStatusMessage'];
export type RoomSummary = components['schemas']['RoomSummary'];
export type RuleChange = components['schemas']['RuleChange'];
export type RuleChangeAnswerMessage = components['schemas']['RuleChangeAnswerMessage'];
export type RuleNarration = components['schemas']['RuleNarration'];
export type RuleOrigin = components['schemas']['RuleOrigin'];
export type RuleQuery = components['schemas']['RuleQuery'];
export type Rules = components['schemas']['Rules'];
export type Said = components['schemas']['Said'];
export type SaidMessage = components['schemas']['SaidMessage'];
export type SavedRule = components['schemas']['SavedRule'];
export type Say = components['schemas']['Say'];
export type SayMessage = components['schemas']['SayMessage'];
export type SearchHit = components['schemas']['SearchHit'];
export type SearchQuery = components['schemas']['SearchQuery'];
export type Seat = components['schemas']['Seat'];
export type SeatMessage = components['schemas']['SeatMessage'];
export type SeatsQuery = components['schemas']['SeatsQuery'];
export type Secret = components['schemas']['Secret'];
export type SectionFault = components['schemas']['SectionFault'];
export type SectionVerdict = components['schemas']['SectionVerdict'];
export type SectionVerdicts = components['schemas']['SectionVerdicts'];
export type SentenceBlank = components['schemas']['SentenceBlank'];
export type SeriesScore = components['schemas']['SeriesScore'];
export type ServerMessage = components['schemas']['ServerMessage'];
export type SetName = components['schemas']['SetName'];
export type SetNameMessage = components['schemas']['SetNameMessage'];
export type SetPresets = components['schemas']['SetPresets'];
export type SetPresetsMessage = components['schemas']['SetPresetsMessage'];
export type SetRules = components['schemas']['SetRules'];
export type SetRulesMessage = components['schemas']['SetRulesMessage'];
export type Setup = components['schemas']['Setup'];
export type SetupPreview = components['schemas']['SetupPreview'];
export type SetupQuery = components['schemas']['SetupQuery'];
export type Share = components['schemas']['Share'];
export type ShareLink = components['schemas']['ShareLink'];
export type ShelfCard = components['schemas']['ShelfCard'];
export type ShelfOrigin = components['schemas']['ShelfOrigin'];
export type ShelfPage = components['schemas']['ShelfPage'];
export type ShelfResults = components['schemas']['ShelfResults'];
export type ShelfUpdate = components['schemas']['ShelfUpdate'];
export type ShelvedVariant = components['schemas']['ShelvedVariant'];
export type SideLine = components['schemas']['SideLine'];
export type SideLineQuery = components['schemas']['SideLineQuery'];
export type SideNames = components['schemas']['SideNames'];
export type SidedZone = components['schemas']['SidedZone'];
export type Standing = components['schemas']['Standing'];
export type StartEvent = components['schemas']['StartEvent'];
export type Stroke = components['schemas']['Stroke'];
export type Stronger = components['schemas']['Stronger'];
export type Surface = components['schemas']['Surface'];
export type SvgArt = components['schemas']['SvgArt'];
export type TakebackAskMessage = components['schemas']['TakebackAskMessage'];
export type TargetEntry = components['schemas']['TargetEntry'];
export type TargetSchemas = components['schemas']['TargetSchemas'];
export type TemplateEntry = components['schemas']['TemplateEntry'];
export type TermEntry = components['schemas']['TermEntry'];
export type TextArt = components['schemas']['TextArt'];
export type TitledExample = components['schemas']['TitledExample'];
export type TrialQuery = components['schemas']['TrialQuery'];
export type TypeEntryFields = components['schemas']['TypeEntryFields'];
export type TypesBySide = components['schemas']['TypesBySide'];
export type UpdateProfile = components['schemas']['UpdateProfile'];
export type Variation = components['schemas']['Variation'];
export type VariationMove = components['schemas']['VariationMove'];
export type Worth = components['schemas']['Worth'];
export type Zone = components['schemas']['Zone'];
export type HouserulesLabShapesEnding = components['schemas']['houserules__lab__shapes__Ending'];
export type HouserulesServerProtocolShelfEnding = components['schemas']['houserules__server__protocol__shelf__Ending'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
