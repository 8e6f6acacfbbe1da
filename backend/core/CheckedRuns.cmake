# Turns the table of accuracy into C++ initialisers, since the core reads no files.

# "megatron-dense" becomes MegatronDense.
function(shardwise_enumerator variable key)
    string(REPLACE "-" ";" words ${key})
    set(name "")
    foreach(word ${words})
        string(SUBSTRING ${word} 0 1 first)
        string(SUBSTRING ${word} 1 -1 rest)
        string(TOUPPER ${first} first)
        string(APPEND name ${first}${rest})
    endforeach()
    set(${variable} ${name} PARENT_SCOPE)
endfunction()

function(shardwise_write_checked_runs table output)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
    file(READ ${table} json)
    string(JSON count LENGTH "${json}" kinds)
    math(EXPR last "${count} - 1")
    set(rows "")
    foreach(index RANGE ${last})
        foreach(key kind time_runs time_error_percent likely_percent memory_runs memory_error_percent gpus most_gpus
                longest_sequence covered)
            string(JSON ${key} GET "${json}" kinds ${index} ${key})
        endforeach()
        shardwise_enumerator(kind ${kind})
        string(REGEX REPLACE "[][\n]" "" gpus "${gpus}")
        string(REGEX REPLACE "[][\n]" "" covered "${covered}")
        string(APPEND rows "{RunSet::${kind}, {${time_runs}, ${time_error_percent}}, ${likely_percent}, "
            "{${memory_runs}, ${memory_error_percent}}, {${gpus}}, ${most_gpus}, ${longest_sequence}, {${covered}}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "${rows}")
endfunction()
