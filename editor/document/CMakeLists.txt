espalier_library(document QT
    SOURCES
        document.cpp document.h
        history.cpp history.h
        layout_runner.cpp layout_runner.h
        own_stack.cpp own_stack.h
        reconcile.cpp reconcile.h
        selection.cpp selection.h
        worker.cpp worker.h
        session/baseline.cpp session/baseline.h
        session/disk_jobs.cpp session/disk_jobs.h
        session/icon_finder.cpp session/icon_finder.h
        session/other_mods.cpp session/other_mods.h
        session/opening.cpp session/opening.h
        session/recovery_keeper.cpp session/recovery_keeper.h
        session/replaced_values.cpp session/replaced_values.h
        session/session.cpp session/session.h
        session/sync_state.cpp session/sync_state.h
    PUBLIC espalier::edit espalier::picture espalier::storage Qt6::Gui Threads::Threads
    PRIVATE espalier::check espalier::yaml)
